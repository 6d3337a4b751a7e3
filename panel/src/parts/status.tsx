import type { VNode } from 'preact';
import { usePanel } from '../context';
import type { PanelData, Status, Summary } from '../data';
import { at } from '../text';
import { Icon } from './icon';

/** The classes that give an element the colour of a status, as `--tone`, and whatever else its state calls for. */
export function classesOf({ state, tone }: Status): string {
  return `tone-${tone} state-${state}`;
}

export function verdictOf({ statuses }: PanelData, summary: Summary): Status {
  return at(statuses, summary.verdict);
}

export function Badge({ status }: { status: Status }): VNode {
  return (
    <span
      class={`badge ${classesOf(status)}`}
      title={status.state === 'leftOut' ? `Never run: ${status.word}` : undefined}
    >
      <Icon name={status.state} />
      <span class="clip">{status.word}</span>
    </span>
  );
}

/** The summary's text always stands beside it. */
export function ResultBar({ summary }: { summary: Summary }): VNode {
  const { statuses } = usePanel().project.data;
  return (
    <span class="bar" aria-hidden="true">
      {summary.counts.map(([status, count]) => (
        <span key={status} class={classesOf(at(statuses, status))} style={{ flexGrow: count }} />
      ))}
    </span>
  );
}
