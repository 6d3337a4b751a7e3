// Runs steps with their prerequisites, one run at a time, and shows its progress and results.

import { rm } from 'node:fs/promises';
import * as vscode from 'vscode';
import { asPlainNotice, reportingFailure } from './failure';
import type { FailureMarks } from './failure_marks';
import type { FlowPanel } from './flow_panel';
import { attachDebugger, confirmDebugger } from './java_debugger';
import type { Overlay, OwnRun } from './overlay';
import type { RunChoice, RunEvent } from './protocol';
import { EventFiles, interrupt, keyOf, taskOf, untilExited } from './run_task';
import type { Server } from './server';
import { reportGlobsFor } from './settings';

/** VS Code does not tell us if it never starts a task. */
const longestStartMs = 5000;

interface Run extends OwnRun {
  execution: vscode.TaskExecution;
  events: string;
  processId?: number;
  /** How many events have been acted on, and how many the present server has sent. A new one sends all again. */
  handled: number;
  heard: number;
}

async function askForTrust(): Promise<void> {
  const message = asPlainNotice('A build runs this workspace’s code, so trust the workspace first.');
  if (await vscode.window.showWarningMessage(message, 'Manage Workspace Trust'))
    await vscode.commands.executeCommand('workbench.trust.manage');
}

export class Runner implements vscode.Disposable {
  /** By the key of the task. */
  private readonly planned = new Map<string | undefined, Pick<Run, 'choice' | 'root'>>();
  private current: Run | undefined;
  private isStarting = false;
  /** What the user wants to run as soon as the current run has ended. */
  private next: RunChoice | undefined;
  private readonly eventFiles = new EventFiles();
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly panel: FlowPanel,
    private readonly overlay: Overlay,
    private readonly marks: FailureMarks,
  ) {
    this.subscription = vscode.Disposable.from(
      this.eventFiles,
      server.onRunEvent(({ events, event }) => reportingFailure(() => this.hear(events, event))),
      server.onDidRestart(() => reportingFailure(() => this.follow())),
      vscode.tasks.onDidStartTask(({ execution }) => reportingFailure(() => this.noteStart(execution))),
      vscode.tasks.onDidStartTaskProcess(({ execution, processId }) => {
        if (this.isCurrent(execution) && this.current) this.current.processId = processId;
      }),
      vscode.tasks.onDidEndTask(({ execution }) => reportingFailure(() => this.noteEnd(execution))),
    );
  }

  async run(choice: RunChoice): Promise<void> {
    if (!vscode.workspace.isTrusted) return askForTrust();
    if (choice.debug && !(await confirmDebugger())) return;
    return this.current ? this.offerToReplace(this.current, choice) : this.start(choice);
  }

  async stop(): Promise<void> {
    if (this.current) await interrupt(this.current.execution, this.current.processId);
  }

  dispose(): void {
    this.subscription.dispose();
  }

  /** Two builds would write over each other's classes and reports. */
  private async offerToReplace({ execution }: Run, choice: RunChoice): Promise<void> {
    const message = asPlainNotice(`“${execution.task.name}” has not ended yet.`);
    if (!(await vscode.window.showWarningMessage(message, 'Stop It and Run'))) return;
    if (!this.current) return this.start(choice);
    this.next = choice;
    await this.stop();
  }

  /** A double click starts one run. */
  private async start(choice: RunChoice): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    try {
      const plan = await this.server.request('runCommands', { ...choice, reportGlobs: reportGlobsFor(choice.uris) });
      if (plan.tests.length === 0) throw new Error(plan.notes.join('. '));
      const task = taskOf(this.server.program, choice, plan);
      this.planned.set(keyOf(task), { choice, root: plan.root });
      await vscode.tasks.executeTask(task);
      await this.untilStarted();
    } finally {
      this.isStarting = false;
    }
  }

  private async untilStarted(): Promise<void> {
    let listener: vscode.Disposable | undefined;
    await new Promise((started) => {
      if (this.current) started(undefined);
      listener = vscode.tasks.onDidStartTask(started);
      setTimeout(started, longestStartMs);
    });
    listener?.dispose();
  }

  private isCurrent({ task }: vscode.TaskExecution): boolean {
    return this.current !== undefined && keyOf(task) === keyOf(this.current.execution.task);
  }

  private async noteStart(execution: vscode.TaskExecution): Promise<void> {
    const plan = this.planned.get(keyOf(execution.task));
    if (!plan) return;
    this.current = { ...plan, ...this.eventFiles.latest, execution, tests: [], handled: 0, heard: 0 };
    this.panel.showProgress(plan.root, { type: 'runStarted', ids: [] });
    await this.follow();
  }

  private async follow(): Promise<void> {
    if (!this.current) return;
    this.current.heard = 0;
    await this.server.tellOfRun('didStartRun', this.current.events);
  }

  private async hear(events: string, event: RunEvent): Promise<void> {
    const run = this.current;
    if (run?.events !== events) return;
    run.heard++;
    if (run.heard <= run.handled) return;
    run.handled = run.heard;
    await this.showEvent(run, event);
  }

  /** The event `runEnded` is not used, because a program that is killed writes none. */
  private async showEvent(run: Run, event: RunEvent): Promise<void> {
    const { root } = run;
    const { task } = run.execution;
    if (event.event === 'runStarted') {
      run.tests = event.tests;
      this.marks.startRun(event.tests);
      this.panel.showProgress(root, { type: 'runStarted', ids: event.tests, modules: event.modules });
    } else if (event.event === 'step') {
      const { id, message, file, line } = event;
      if (message && file && line)
        this.marks.showOne(vscode.Uri.joinPath(vscode.Uri.parse(root), file), line, id, message);
      this.panel.showProgress(root, { ...event, type: 'runEvent' });
    } else if (event.event === 'waitsForDebugger') {
      this.panel.showProgress(root, { type: 'waitsForDebugger', port: event.port });
      await attachDebugger(typeof task.scope === 'object' ? task.scope : undefined, task.name, event.port);
    }
  }

  private forgetCurrent(): void {
    this.current = this.next = undefined;
  }

  private async noteEnd(execution: vscode.TaskExecution): Promise<void> {
    const { current: run, next } = this;
    if (!run || !this.isCurrent(execution)) return;
    this.forgetCurrent();
    this.panel.showProgress(run.root, { type: 'runEnded' });
    await this.server.tellOfRun('didEndRun', run.events);
    await untilExited(run.processId);
    await rm(run.events, { force: true });
    // The results of a run that was replaced would only be in the way.
    if (next) return this.start(next);
    // One that was refused, or had nothing to do, leaves the last results as they are.
    if (this.current !== undefined || run.tests.length === 0) return;
    await this.overlay.scan(run.choice.uris, run);
    await this.panel.showResultsOf(run.root);
  }
}
