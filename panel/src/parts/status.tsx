import type { VNode } from 'preact';
import type { Status } from '../data';
import { Icon } from './icon';

/** The classes that give an element the colour of a status, as `--tone`, and whatever else its state calls for. */
export function classesOf({ state, tone }: Status): string {
  return `tone-${tone} state-${state}`;
}

export function Badge({ status }: { status: Status }): VNode {
  return (
    <span
      class={`badge ${classesOf(status)}`}
      title={status.state === 'leftOut' ? `Never run: ${status.word}` : status.word}
    >
      <Icon name={status.state} />
      <span class="clip word">{status.word}</span>
    </span>
  );
}
