// What src/render/panel/panel_changes.cpp adds to the data of a page that `diff` has written.

import type { Tone } from '../data';

/** ChangeKind of src/render/diagram/change_marks.hpp. */
export type ChangeKind =
  | 'stopped'
  | 'removed'
  | 'left'
  | 'unlinked'
  | 'added'
  | 'started'
  | 'entered'
  | 'renamed'
  | 'linked'
  | 'moved'
  | 'other';

/** One sentence on a step or a flow. In a list, the gravest is the first. */
export interface Change {
  kind: ChangeKind;
  sign: string;
  /** What a card says. */
  word: string;
  tone: Tone;
  text: string;
}

export interface Comparison {
  summary: string;
  /** Sentences that are about no one flow. */
  remarks: string[];
}
