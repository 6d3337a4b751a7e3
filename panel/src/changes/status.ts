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
