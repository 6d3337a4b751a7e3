// The rows of a flow's list, from top to bottom.

import type { Flow, RailLine } from '../data';

export interface Row {
  card: number;
  rails?: RailLine;
  /** The rails that come from the row above. */
  above?: string | undefined;
  /** Nothing joins it to the row above. */
  startsPart: boolean;
}

/** Set-up, the steps on rails, the independent tests and tear-down. */
export function rowsOf({ cards, rails = [] }: Flow): Row[] {
  const onRails = new Set(rails.map(({ card }) => card));
  const firstStep = cards.findIndex(({ kind }) => kind !== 'config');
  const plainRows = (isWanted: (card: number, isConfig: boolean) => boolean): Row[] =>
    [...cards.keys()]
      .filter((card) => !onRails.has(card) && isWanted(card, cards[card]?.kind === 'config'))
      .map((card, place) => ({ card, startsPart: place === 0 }));
  return [
    ...plainRows((card) => card < firstStep),
    ...rails.map((line, place) => ({
      card: line.card,
      rails: line,
      above: rails[place - 1]?.below,
      startsPart: line.startsPart ?? false,
    })),
    ...plainRows((_, isConfig) => !isConfig),
    ...plainRows((card, isConfig) => isConfig && card > firstStep),
  ];
}
