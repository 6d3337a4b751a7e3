import * as vscode from 'vscode';
import type { RunMessage } from '../../../panel/src/bridge';
import { asPlainNotice, reportingFailure } from './failure';
import type { FlowPanel } from './flow_panel';
import type { RunChoice, RunEvent } from './protocol';
import type { Server } from './server';
import { reportGlobsFor } from './settings';

async function askForTrust(): Promise<void> {
  const message = asPlainNotice('A build runs this workspace’s code, so trust the workspace first.');
  if (await vscode.window.showWarningMessage(message, 'Manage Workspace Trust'))
    await vscode.commands.executeCommand('workbench.trust.manage');
}

function panelMessageOf(event: RunEvent): RunMessage | undefined {
  if (event.event === 'runStarted') return { type: 'runStarted', ids: event.tests };
  // The end of the task tells the panel of the run's end, even if the program was killed.
  return event.event === 'step' ? { type: 'runEvent', id: event.id, state: event.state } : undefined;
}

/** Runs steps with their prerequisites as a task, shows its progress, and overlays the results when it ends. */
export class Runner implements vscode.Disposable {
  private readonly started = new WeakMap<vscode.Task, { uris: string[]; at: number; events: string }>();
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly panel: FlowPanel,
  ) {
    this.subscription = vscode.Disposable.from(
      server.onRunEvent((event) => {
        const message = panelMessageOf(event);
        if (message) panel.showProgress(message);
      }),
      vscode.tasks.onDidEndTask(({ execution }) => void reportingFailure(() => this.finish(execution.task))),
    );
  }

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
    this.started.set(task, { uris: choice.uris, at: Date.now(), events: run.events });
    await this.server.tellOfRun('didStartRun', run.events);
    await vscode.tasks.executeTask(task);
  }

  private async finish(task: vscode.Task): Promise<void> {
    const run = this.started.get(task);
    if (!run) return;
    await this.server.tellOfRun('didEndRun', run.events);
    this.panel.showProgress({ type: 'runEnded' });
    await this.panel.overlay(run.uris, run.at);
  }

  dispose(): void {
    this.subscription.dispose();
  }
}
