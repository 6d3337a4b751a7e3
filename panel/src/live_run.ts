// The steps of a run that is going on, as the host reports them.

import type { RunMessage, StepEvent } from './bridge';
import type { Status } from './data';
import type { Blocker, Result } from './results/data';
import type { Step } from './steps';
import { withoutPackage } from './text';

const statuses = {
  waiting: { state: 'waiting', tone: 'muted', word: 'waiting' },
  running: { state: 'running', tone: 'active', word: 'running' },
  pass: { state: 'passed', tone: 'passed', word: 'passed' },
  fail: { state: 'failed', tone: 'failed', word: 'failed' },
  blocked: { state: 'blocked', tone: 'warning', word: 'blocked' },
  skip: { state: 'skipped', tone: 'muted', word: 'skipped' },
} satisfies Record<string, Status>;

/** A step may end once for each `<test>` or row, and the worst counts. */
const worstFirst = ['fail', 'blocked', 'pass', 'skip'] as const;

type Outcome = (typeof worstFirst)[number];

export interface LiveStep {
  isRunning: boolean;
  outcome?: Outcome | undefined;
  result?: Result | undefined;
}

export interface LiveRun {
  isRunning: boolean;
  /** Another module may have a class of the same name. Undefined if the host has not named them. */
  modules?: string[] | undefined;
  /** The port on which the test JVM waits, until a step starts. */
  debugPort?: number | undefined;
  /** By id. It is changed in place, as copying it for each event would take quadratic time. */
  steps: Map<string, LiveStep>;
}

function partsOf(id: string): { className: string; method: string } {
  const [className = '', method = ''] = id.split('::');
  return { className, method };
}

function blockerOf(id: string, blockedId: string): Blocker {
  const { className, method } = partsOf(id);
  const text = className === partsOf(blockedId).className ? method : `${withoutPackage(className)}.${method}`;
  return { className, method, text };
}

function stepAfter(before: LiveStep | undefined, { id, state, blockedBy, message, trace, test }: StepEvent): LiveStep {
  if (state === 'running') return { ...before, isRunning: true };
  const outcome = blockedBy ? 'blocked' : state;
  if (before?.outcome && worstFirst.indexOf(before.outcome) <= worstFirst.indexOf(outcome))
    return { ...before, isRunning: false };
  const failure = message ? { message, ...(trace && { trace }), ...(test && { where: test }) } : undefined;
  return { isRunning: false, outcome, result: blockedBy ? { blocker: blockerOf(blockedBy, id) } : failure };
}

export function followRun(live: LiveRun | undefined, message: RunMessage): LiveRun {
  const run = live ?? { isRunning: true, steps: new Map<string, LiveStep>() };
  switch (message.type) {
    case 'runStarted': {
      const steps = new Map(message.ids.map((id) => [id, { isRunning: false }]));
      return { isRunning: true, modules: message.modules, steps };
    }
    case 'waitsForDebugger':
      return { ...run, debugPort: message.port };
    case 'runEvent':
      run.steps.set(message.id, stepAfter(run.steps.get(message.id), message));
      return { ...run, debugPort: undefined };
    case 'runEnded': {
      const ended = [...run.steps].filter(([, { outcome }]) => outcome);
      return {
        ...run,
        isRunning: false,
        steps: new Map(ended.map(([id, step]) => [id, { ...step, isRunning: false }])),
      };
    }
  }
}

export function statusOf({ isRunning, outcome }: LiveStep): Status {
  return statuses[isRunning ? 'running' : (outcome ?? 'waiting')];
}

export function runsIn(live: LiveRun | undefined, module: string): live is LiveRun {
  return live !== undefined && (live.modules?.includes(module) ?? true);
}

/** The steps of a module's flow, with the run's states in place of their last results. */
export function withLiveRun(steps: Step[], live: LiveRun | undefined, module: string): Step[] {
  if (!runsIn(live, module)) return steps;
  return steps.map((step) => {
    const now = live.steps.get(step.id);
    // A method that is also a test has the plain key on that card.
    if (!now || step.key.includes('@')) return step;
    const card = { ...step.card };
    delete card.result;
    return { ...step, card: now.result ? { ...card, result: now.result } : card, status: statusOf(now) };
  });
}

/** For each class in the run: running while one of its steps is, else its worst state so far. */
export function statusesOfClasses(live: LiveRun | undefined): Map<string, Status> {
  const { running, fail, blocked, waiting, pass, skip } = statuses;
  const order: Status[] = [running, fail, blocked, waiting, pass, skip];
  const found = new Map<string, Status>();
  for (const [id, step] of live?.steps ?? []) {
    const { className } = partsOf(id);
    const known = found.get(className);
    if (!known || order.indexOf(statusOf(step)) < order.indexOf(known)) found.set(className, statusOf(step));
  }
  return found;
}
