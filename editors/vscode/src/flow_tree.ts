import { posix } from 'node:path';
import * as vscode from 'vscode';
import { messageOf } from './failure';
import type { ListedFlow, ListedModule, StepName } from './protocol';
import type { Server } from './server';

type Item = Partial<vscode.TreeItem> & { module?: ListedModule };

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function moduleItem(module: ListedModule, isOneOfFew: boolean): Item {
  const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
  return {
    module,
    id: module.uri,
    label: module.name,
    description: counted(module.flows.length, 'flow'),
    tooltip: vscode.Uri.parse(module.uri).fsPath,
    iconPath: new vscode.ThemeIcon('package'),
    collapsibleState: isOneOfFew ? Expanded : Collapsed,
  };
}

function suiteItem(uri: string): Item {
  const file = vscode.Uri.parse(uri);
  return {
    label: posix.basename(file.path),
    tooltip: file.fsPath,
    description: 'suite',
    iconPath: new vscode.ThemeIcon('list-ordered'),
    command: { title: 'Show flows', command: 'autoflowview.openFlowDiagram', arguments: [file, [file]] },
  };
}

function flowItem({ className, tests, location }: ListedFlow, module: ListedModule): Item {
  const step: StepName = { uri: location.uri, module: module.path, className };
  const dot = className.lastIndexOf('.');
  return {
    label: className.slice(dot + 1),
    description: [counted(tests, 'test'), className.slice(0, Math.max(dot, 0))].filter(Boolean).join(' · '),
    tooltip: className,
    iconPath: new vscode.ThemeIcon('type-hierarchy-sub'),
    command: { title: 'Show flow', command: 'autoflowview.showFlow', arguments: [step] },
  };
}

/** The side bar's modules, with their suite files and flows. VS Code asks for them only while it shows them. */
export function createFlowTree(server: Server): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  const listModules = async (): Promise<Item[]> => {
    try {
      const modules = await server.request('flowList', {});
      view.message = modules.length > 0 ? '' : 'This workspace has no TestNG or JUnit tests.';
      return modules.map((module) => moduleItem(module, modules.length <= 3));
    } catch (error) {
      view.message = messageOf(error);
      return [];
    }
  };
  const view = vscode.window.createTreeView<Item>('autoflowview.flows', {
    showCollapseAll: true,
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (item) => Object.assign(new vscode.TreeItem(''), item),
      getChildren: ({ module } = {}) =>
        module
          ? [...module.suiteFiles.map(suiteItem), ...module.flows.map((flow) => flowItem(flow, module))]
          : listModules(),
    },
  });
  return vscode.Disposable.from(
    view,
    server.onDidCheck(() => changed.fire()),
  );
}
