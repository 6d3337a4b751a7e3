import * as vscode from 'vscode';
import { activeDocument, mayHaveFlows, watchActiveFile } from './active_file';
import { reportingFailure } from './failure';
import { FailureMarks } from './failure_marks';
import { FlowPanel } from './flow_panel';
import { createFlowTree } from './flow_tree';
import { Overlay } from './overlay';
import { answerPanel, type Parts } from './panel_requests';
import { panelType } from './panel_tab';
import { pickSources } from './picker';
import type { StepName } from './protocol';
import { Runner } from './runner';
import { Server } from './server';
import { buildArgumentsSetting, serverPathSetting, syncSetting } from './settings';
import { SourceOpener } from './source_opener';

let runningServer: Server | undefined;

function command(name: string, run: (...given: never[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`autoflowview.${name}`, (...given: never[]) =>
    reportingFailure(() => run(...given)),
  );
}

/** The explorer passes the clicked file and the selection. An editor's menus pass its file, and then no list. */
function registerCommands({ server, panel, runner }: Parts): vscode.Disposable[] {
  const show = async (uris: vscode.Uri[] | undefined): Promise<void> => {
    if (uris) await panel.show(uris.map(String));
  };
  const run = async (step: StepName, debug: boolean): Promise<void> => {
    await panel.show([step.uri], step);
    const selector = [step.className, step.method].filter(Boolean).join('::');
    await runner.run({ uris: [step.uri], selectors: [selector], module: step.module, debug });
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
      if (uris) await panel.showWithResults(uris.map(String));
    }),
    command('clearTestRunOverlay', () => panel.clearResults()),
    command('restartServer', () => server.restart()),
    command('showFlow', (step: StepName) => panel.show([step.uri], step)),
    command('runWithPrerequisites', (step: StepName) => run(step, false)),
    command('debugWithPrerequisites', (step: StepName) => run(step, true)),
    command('stopRun', () => runner.stop()),
  ];
}

/** All that can leave the panel behind. */
function keepPanelTrue({ server, panel }: Parts): vscode.Disposable[] {
  return [
    server.onDidCheck(() => reportingFailure(() => panel.catchUp())),
    server.onDidDie((error) => panel.showFailure(error)),
    server.onDidRestart(() => reportingFailure(() => panel.refresh())),
    vscode.workspace.onDidRenameFiles((event) => reportingFailure(() => panel.followRenames(event))),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(syncSetting)) void reportingFailure(() => panel.catchUp());
      if ([serverPathSetting, buildArgumentsSetting].some((setting) => change.affectsConfiguration(setting)))
        void reportingFailure(() => server.restart());
    }),
  ];
}

export function activate(context: vscode.ExtensionContext): void {
  const server = (runningServer = new Server(context));
  const opener = new SourceOpener();
  const marks = new FailureMarks();
  const overlay = new Overlay(server, marks);
  const panel = new FlowPanel(context, server, overlay);
  const runner = new Runner(server, panel, overlay, marks);
  const parts = { server, panel, overlay, runner, opener };
  context.subscriptions.push(
    opener,
    marks,
    runner,
    ...registerCommands(parts),
    ...keepPanelTrue(parts),
    createFlowTree(server),
    watchActiveFile(panel, opener),
    panel.onDidAsk(([message, shown]) => reportingFailure(() => answerPanel(parts, message, shown))),
    vscode.window.registerWebviewPanelSerializer(panelType, panel),
  );
  void reportingFailure(() => server.start());
}

export async function deactivate(): Promise<void> {
  await runningServer?.stop();
}
