import * as vscode from 'vscode';
import { activeDocument, mayHaveFlows, watchActiveFile } from './active_file';
import { reportingFailure } from './failure';
import { FlowPanel, panelType } from './flow_panel';
import { createFlowTree } from './flow_tree';
import { pickSources } from './picker';
import type { StepName } from './protocol';
import { Runner } from './runner';
import { Server } from './server';
import { buildArgumentsSetting, serverPathSetting } from './settings';
import { SourceOpener } from './source_opener';

let runningServer: Server | undefined;

function command(name: string, run: (...given: never[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`autoflowview.${name}`, (...given: never[]) =>
    reportingFailure(() => run(...given)),
  );
}

/** The explorer passes the clicked file and the selection. An editor's menus pass its file, and then no list. */
function registerCommands(server: Server, panel: FlowPanel, runner: Runner): vscode.Disposable[] {
  const show = async (uris: vscode.Uri[] | undefined): Promise<void> => {
    if (uris) await panel.show(uris.map(String));
  };
  return [
    command('openFlowDiagram', async (clicked?: unknown, selected?: unknown) => {
      if (Array.isArray(selected) && selected.length > 0) return show(selected as vscode.Uri[]);
      const isChosen = clicked instanceof vscode.Uri && String(clicked) !== String(activeDocument()?.uri);
      return show(isChosen ? [clicked] : await pickSources());
    }),
    command('openFlowDiagramFromActiveFile', (clicked?: unknown, selected?: unknown) => {
      const uri = clicked instanceof vscode.Uri && !Array.isArray(selected) ? clicked : activeDocument()?.uri;
      if (!uri) throw new Error('Open a Java file or a suite file first.');
      if (uri.scheme === 'untitled') throw new Error('Save this file once, so that it has a place in the project.');
      return show([uri.with({ scheme: 'file', query: '' })]);
    }),
    command('overlayLastTestRun', async () => {
      const document = activeDocument();
      const uris = panel.target ?? (document && mayHaveFlows(document) ? [document.uri] : await pickSources());
      if (uris) await panel.overlay(uris.map(String));
    }),
    command('clearTestRunOverlay', () => panel.clearOverlay()),
    command('restartServer', () => server.restart()),
    command('showFlow', (step: StepName) => panel.show([step.uri], step)),
    command('runWithPrerequisites', async (step: StepName) => {
      await panel.show([step.uri], step);
      const selector = [step.className, step.method].filter(Boolean).join('::');
      await runner.run({ uris: [step.uri], selectors: [selector], module: step.module });
    }),
  ];
}

export function activate(context: vscode.ExtensionContext): void {
  const server = (runningServer = new Server(context));
  const opener = new SourceOpener();
  const panel = new FlowPanel(context, server, opener);
  const runner = new Runner(server, panel);
  context.subscriptions.push(
    opener,
    runner,
    ...registerCommands(server, panel, runner),
    createFlowTree(server),
    watchActiveFile(panel, opener),
    panel.onDidRequestRun((choice) => reportingFailure(() => runner.run(choice))),
    vscode.window.registerWebviewPanelSerializer(panelType, panel),
    vscode.workspace.onDidRenameFiles((event) => reportingFailure(() => panel.followRenames(event))),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (![serverPathSetting, buildArgumentsSetting].some((setting) => change.affectsConfiguration(setting))) return;
      void reportingFailure(async () => {
        await server.restart();
        if (change.affectsConfiguration(buildArgumentsSetting)) await panel.reload();
      });
    }),
  );
  void reportingFailure(() => server.start());
}

export async function deactivate(): Promise<void> {
  await runningServer?.stop();
}
