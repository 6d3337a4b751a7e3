// Chooses among a diagram's arrangements, and finds the way from card to card.

import type { Arrangement, Box } from '../data';
import { at } from '../text';

/** The room round an arrangement. The rail with the minimap is at the right. */
export const margins = { left: 10, right: 34, down: 10 };
/** As in styles/details.css. */
const detailsWidth = 340;
const leastWidthForDetails = 900;
/** A slightly smaller picture is better than one that scrolls. src/render/diagram/arrangement.cpp counts on it. */
const leastScale = 0.88;
/** Of a graph that is wider than this many screens, too little shows at once to follow its arrows. */
const mostReadableScreens = 1.2;
/** Cards that are taller on average have been squeezed until their names break into many lines. */
const mostReadableHeight = 85;

export const leastZoom = 0.1;
export const mostZoom = 2;

/** A part of an arrangement. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Fitting {
  arrangement: Arrangement;
  /** From the arrangement to the screen. */
  scale: number;
}

/** The widest arrangement that is meant for the room. Zooming out makes room for more columns. */
export function fitArrangement(arrangements: Arrangement[], room: number, zoom = 1): Fitting {
  const level = Math.min(Math.max(zoom, leastZoom), mostZoom);
  const across = room / Math.min(level, 1);
  const arrangement = arrangements.findLast((one) => (one.room ?? one.width) * 0.95 <= across) ?? at(arrangements, 0);
  const shrunk = across / arrangement.width;
  return { arrangement, scale: level * (shrunk < leastScale * 0.97 ? 1 : Math.min(shrunk, 1)) };
}

export interface Space {
  /** The width for the cards. It does not change when the details open, so no card moves then. */
  room: number;
  /** The details stay beside the cards. A flow that needs the whole width has them only on request. */
  keepsDetails: boolean;
  hasRoomBeside: boolean;
  areCardsReadable: boolean;
}

export function spaceFor(arrangements: Arrangement[], width: number): Space {
  const whole = width - margins.left - margins.right;
  const widest = fitArrangement(arrangements, whole);
  const beside = fitArrangement(arrangements, whole - detailsWidth).arrangement;
  const hasRoomBeside = width >= leastWidthForDetails;
  const keepsDetails =
    hasRoomBeside && beside.width <= whole - detailsWidth && beside.height <= 1.4 * widest.arrangement.height;
  const { boxes } = widest.arrangement;
  const isSqueezed = !hasRoomBeside && boxes.reduce((sum, box) => sum + box[3], 0) > mostReadableHeight * boxes.length;
  return {
    room: keepsDetails ? whole - detailsWidth : whole,
    keepsDetails,
    hasRoomBeside,
    areCardsReadable: !isSqueezed && widest.arrangement.width * widest.scale <= whole * mostReadableScreens,
  };
}

export function touches([x, y, width, height]: Box, { left, top, right, bottom }: Area): boolean {
  return x + width >= left && x <= right && y + height >= top && y <= bottom;
}

export function inReadingOrder(boxes: Box[], cards = [...boxes.keys()]): number[] {
  return cards.toSorted((a, b) => at(boxes, a)[1] - at(boxes, b)[1] || at(boxes, a)[0] - at(boxes, b)[0]);
}

/** The nearest card below or above. One that is in line counts as nearer than one to the side. */
function nearestCard(boxes: Box[], from: number, isBelow: boolean): number | undefined {
  const [x, y, width, height] = at(boxes, from);
  let best: number | undefined;
  let least = Infinity;
  boxes.forEach(([otherX, otherY, otherWidth, otherHeight], card) => {
    const along = isBelow ? otherY - y - height : y - otherY - otherHeight;
    const aside = Math.abs(otherX + otherWidth / 2 - x - width / 2);
    const distance = along + aside / 4;
    if (along >= 0 && distance < least) [best, least] = [card, distance];
  });
  return best;
}

/** The card that a key leads to. Left and right read on, and so reach every card. */
export function cardInDirection(boxes: Box[], from: number, key: string): number | undefined {
  if (key === 'ArrowDown' || key === 'ArrowUp') return nearestCard(boxes, from, key === 'ArrowDown');
  const order = inReadingOrder(boxes);
  const place = order.indexOf(from);
  const places: Partial<Record<string, number>> = {
    ArrowRight: place + 1,
    ArrowLeft: place - 1,
    Home: 0,
    End: order.length - 1,
  };
  return order[places[key] ?? -1];
}
