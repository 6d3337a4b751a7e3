// The steps of a run that is going on, as the host reports them.

import type { RunMessage } from './bridge';
import type { Status } from './data';
import type { Step } from './steps';

const statuses = {
  waiting: { state: 'waiting', tone: 'muted', word: 'waiting' },
  running: { state: 'running', tone: 'active', word: 'running' },
  pass: { state: 'passed', tone: 'passed', word: 'passed' },
  fail: { state: 'failed', tone: 'failed', word: 'failed' },
  skip: { state: 'skipped', tone: 'muted', word: 'skipped' },
} satisfies Record<string, Status>;

type Outcome = 'pass' | 'fail' | 'skip';

export interface LiveStep {
  isRunning: boolean;
  /** A step is called once for each row of its data provider. One failure counts, and a pass outweighs a skip. */
  outcome?: Outcome | undefined;
}

export interface LiveRun {
  isRunning: boolean;
  /** By id. It is changed in place, as copying it for each event would take quadratic time. */
  steps: Map<string, LiveStep>;
}

export function followRun(live: LiveRun | undefined, message: RunMessage): LiveRun | undefined {
  if (message.type === 'runStarted')
    return { isRunning: true, steps: new Map(message.ids.map((id) => [id, { isRunning: false }])) };
  if (message.type === 'runEnded') {
    const ended = [...(live?.steps ?? [])].filter(([, { outcome }]) => outcome);
    return { isRunning: false, steps: new Map(ended.map(([id, { outcome }]) => [id, { isRunning: false, outcome }])) };
  }
  // A panel that was hidden, and so reloaded, has missed the start.
  const run = live ?? { isRunning: true, steps: new Map<string, LiveStep>() };
  const seen = [run.steps.get(message.id)?.outcome, message.state];
  const outcome = (['fail', 'pass', 'skip'] as const).find((one) => seen.includes(one));
  run.steps.set(message.id, { isRunning: run.isRunning && message.state === 'running', outcome });
  return { ...run };
}

export function statusOf({ isRunning, outcome }: LiveStep): Status {
  return statuses[isRunning ? 'running' : (outcome ?? 'waiting')];
}

/** The steps with the run's states in place of their last results. */
export function withLiveRun(steps: Step[], live: LiveRun | undefined): Step[] {
  if (!live) return steps;
  return steps.map((step) => {
    const now = live.steps.get(step.id);
    // A method that is also a test has the plain key on that card.
    if (!now || step.key.includes('@')) return step;
    const card = { ...step.card };
    delete card.result;
    return { ...step, card, status: statusOf(now) };
  });
}

/** For each class in the run: running while one of its steps is, else its worst state so far. */
export function statusesOfClasses(live: LiveRun | undefined): Map<string, Status> {
  const order: Status[] = [statuses.running, statuses.fail, statuses.waiting, statuses.pass, statuses.skip];
  const found = new Map<string, Status>();
  for (const [id, step] of live?.steps ?? []) {
    const className = id.slice(0, id.indexOf('::'));
    const known = found.get(className);
    if (!known || order.indexOf(statusOf(step)) < order.indexOf(known)) found.set(className, statusOf(step));
  }
  return found;
}
