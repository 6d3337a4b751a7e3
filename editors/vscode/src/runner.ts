import * as vscode from 'vscode';
import { asPlainNotice, reportingFailure } from './failure';
import type { FlowPanel } from './flow_panel';
import type { RunChoice } from './protocol';
import type { Server } from './server';
import { reportGlobsFor } from './settings';

async function askForTrust(): Promise<void> {
  const message = asPlainNotice('A build runs this workspace’s code, so trust the workspace first.');
  if (await vscode.window.showWarningMessage(message, 'Manage Workspace Trust'))
    await vscode.commands.executeCommand('workbench.trust.manage');
}

/** Runs steps with their prerequisites as a task, and overlays the results when it ends. */
export class Runner implements vscode.Disposable {
  private readonly started = new WeakMap<vscode.Task, { uris: string[]; at: number }>();
  private readonly subscription = vscode.tasks.onDidEndTask(({ execution }) => {
    const run = this.started.get(execution.task);
    if (run) void reportingFailure(() => this.panel.overlay(run.uris, run.at));
  });

  constructor(
    private readonly server: Server,
    private readonly panel: FlowPanel,
  ) {}

  async run(choice: RunChoice): Promise<void> {
    if (!vscode.workspace.isTrusted) return askForTrust();
    const { run } = await this.server.request('runCommands', { ...choice, reportGlobs: reportGlobsFor(choice.uris) });
    const selector = choice.selectors.join(' ');
    const task = new vscode.Task(
      { type: 'autoflowview', selector },
      vscode.workspace.getWorkspaceFolder(vscode.Uri.file(run.cwd)) ?? vscode.TaskScope.Workspace,
      `Run ${selector.replace(/^.*\./, '')}`,
      'Auto Flow View',
      new vscode.ProcessExecution(this.server.program, run.arguments, { cwd: run.cwd }),
      [],
    );
    task.presentationOptions = { clear: true };
    this.started.set(task, { uris: choice.uris, at: Date.now() });
    await vscode.tasks.executeTask(task);
  }

  dispose(): void {
    this.subscription.dispose();
  }
}
