import type { Status } from '../data';
import type { Change } from './data';

/** The gravest change takes the place of a status, so that cards, rows, the minimap and the filter all show it. */
export function statusOfChanges(changes: Change[] | undefined): Status | undefined {
  const [first] = changes ?? [];
  if (!first) return undefined;
  const { kind, tone, word } = first;
  const hasOwnState = kind === 'added' || kind === 'removed' || kind === 'started' || kind === 'stopped';
  return { state: hasOwnState ? kind : 'changed', tone, word };
}

/** A flow with several kinds of change has the colour of the gravest, but not its sign: the class is still there. */
export function statusOfFlow(changes: Change[] | undefined): Status | undefined {
  const status = statusOfChanges(changes);
  return status && changes?.length !== 1 ? { ...status, state: 'changed', word: 'changed' } : status;
}
