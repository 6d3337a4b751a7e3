import type { Box, Arrangement } from '../data';
import { at } from '../text';

/** Cards leave this much room for their text: see src/render/diagram/card_text.cpp. */
const leastStretch = 0.95;
/** A slightly smaller arrangement is better than one of fewer columns. */
const leastScale = 0.88;

export interface Fitting {
  arrangement: Arrangement;
  /** Widens the cards and gaps, but not the text. */
  stretch: number;
  scale: number;
}

/** The widest arrangement that fits. */
export function fitArrangement(arrangements: Arrangement[], room: number): Fitting {
  const arrangement =
    arrangements.findLast(({ width }) => width * leastStretch * leastScale <= room) ?? at(arrangements, 0);
  const stretch = Math.min(Math.max(room / arrangement.width, leastStretch), Math.max(1.25, 450 / arrangement.width));
  return { arrangement, stretch, scale: Math.min(Math.max(room / (arrangement.width * stretch), leastScale), 1) };
}

export function inReadingOrder(boxes: Box[], cards: number[]): number[] {
  return cards.toSorted((a, b) => at(boxes, a)[1] - at(boxes, b)[1] || at(boxes, a)[0] - at(boxes, b)[0]);
}

/** The card that a key leads to: up and down go to the nearest card of the next row, left and right read on. */
export function cardInDirection(boxes: Box[], from: number, key: string): number | undefined {
  const order = inReadingOrder(boxes, [...boxes.keys()]);
  const place = order.indexOf(from);
  const [x, y, width] = at(boxes, from);
  const nearestInRowOf = (card: number | undefined): number | undefined => {
    if (card === undefined) return undefined;
    const distance = (other: number): number => Math.abs(at(boxes, other)[0] + at(boxes, other)[2] / 2 - x - width / 2);
    const row = order.filter((other) => at(boxes, other)[1] === at(boxes, card)[1]);
    return row.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  };
  switch (key) {
    case 'ArrowDown':
      return nearestInRowOf(order.find((card) => at(boxes, card)[1] > y));
    case 'ArrowUp':
      return nearestInRowOf(order.findLast((card) => at(boxes, card)[1] < y));
    case 'ArrowRight':
      return order[place + 1];
    case 'ArrowLeft':
      return order[place - 1];
    case 'Home':
      return order[0];
    case 'End':
      return order.at(-1);
    default:
      return undefined;
  }
}
