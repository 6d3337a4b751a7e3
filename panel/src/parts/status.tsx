import type { VNode } from 'preact';
import type { StepState, Summary } from '../data';
import type { Status } from '../steps';
import { Icon } from './icon';

const worstFirst: StepState[] = ['failed', 'blocked', 'skipped', 'flaky', 'passed', 'not run'];

/** The class that gives an element the colour of a status, as `--tone`. */
export function toneOf(status: Status): string {
  return `tone-${status.replace(' ', '-')}`;
}

export function verdictOf(summary: Summary): StepState {
  const isOnlyBlocked = summary.counts.blocked && !summary.counts.failed && !summary.setupFailures;
  if (summary.isRed) return isOnlyBlocked ? 'blocked' : 'failed';
  return summary.isGreen ? 'passed' : 'not run';
}

export function Badge({ status, text }: { status: Status; text: string }): VNode {
  return (
    <span class={`badge ${toneOf(status)}`}>
      <Icon name={status} />
      <span class="clip">{text}</span>
    </span>
  );
}

/** The summary's text always stands beside it. */
export function ResultBar({ summary }: { summary: Summary }): VNode {
  const counts = { ...summary.counts, failed: (summary.counts.failed ?? 0) + (summary.setupFailures ?? 0) };
  return (
    <span class="bar" aria-hidden="true">
      {worstFirst
        .filter((state) => counts[state])
        .map((state) => (
          <span key={state} class={toneOf(state)} style={{ flexGrow: counts[state] }} />
        ))}
    </span>
  );
}
