// `autoflowview run` as a task of VS Code, which the user can also start again or end without us.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { RunChoice, RunPlan } from './protocol';

const eventFileCommand = 'autoflowview.newEventFile';
/** `run` gives a build ten seconds to end. */
const longestExitMs = 12_000;

/** Gives each start of a task a file of its own for its events, so that none is taken for those of the last. */
export class EventFiles implements vscode.Disposable {
  private folder: string | undefined;
  private count = 0;
  private readonly command = vscode.commands.registerCommand(eventFileCommand, () => {
    this.folder ??= mkdtempSync(join(tmpdir(), 'autoflowview-events-'));
    this.latest = { events: join(this.folder, `${++this.count}.jsonl`), startedAt: Date.now() };
    return this.latest.events;
  });

  /** For the task that is starting. VS Code reports the start so late that the program may be running by then. */
  latest = { events: '', startedAt: 0 };

  dispose(): void {
    this.command.dispose();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }
}

function nameOf({ selectors, failed, debug }: RunChoice): string {
  return `${debug ? 'Debug' : 'Run'} ${failed ? 'failed tests' : selectors.join(' ').replace(/^.*\./, '')}`;
}

export function taskOf(program: string, choice: RunChoice, { run }: RunPlan): vscode.Task {
  // VS Code calls the command each time that it starts the task, also for “Rerun Last Task”.
  const words = run.arguments.map((word) => (word === run.events ? `\${command:${eventFileCommand}}` : word));
  const task = new vscode.Task(
    { type: 'autoflowview', arguments: run.arguments.filter((word) => word !== run.events).join(' ') },
    vscode.workspace.getWorkspaceFolder(vscode.Uri.file(run.cwd)) ?? vscode.TaskScope.Workspace,
    nameOf(choice),
    'Auto Flow View',
    new vscode.ProcessExecution(program, words, { cwd: run.cwd }),
    [],
  );
  task.presentationOptions = { clear: true };
  return task;
}

/** Tells our tasks apart, and is undefined for any other. A task that is run again is a new object. */
export function keyOf({ definition }: vscode.Task): string | undefined {
  return definition.type === 'autoflowview' ? String(definition.arguments) : undefined;
}

/** A task that the user has terminated counts as ended while `run` still stops its build and stores the results. */
export async function untilExited(processId: number | undefined): Promise<void> {
  const deadline = Date.now() + longestExitMs;
  try {
    // The signal 0 does nothing, but it throws once the process has gone.
    while (processId && Date.now() < deadline) {
      process.kill(processId, 0);
      await sleep(100);
    }
  } catch {
    return;
  }
}

/** Presses Ctrl-C in the task's terminal. Unlike ending the task, that keeps its output and the results so far. */
export async function interrupt(execution: vscode.TaskExecution, processId: number | undefined): Promise<void> {
  for (const terminal of vscode.window.terminals) {
    if (processId === undefined || (await terminal.processId) !== processId) continue;
    terminal.sendText('\x03', false);
    return;
  }
  execution.terminate();
}
