import type { Route } from '../data';

const arrowheadLength = 6;

/** The part of an arrangement that is drawn. */
export interface Range {
  top: number;
  bottom: number;
}

/** Between points at one height, it turns round by `turn`. The same curves as in src/render/diagram/svg.cpp. */
function bend(fromX: number, fromY: number, toX: number, toY: number, turn: number): string {
  const y = fromY === toY ? fromY + turn : (fromY + toY) / 2;
  return `C${fromX} ${y} ${toX} ${y} ${toX} ${toY}`;
}

export interface ArrowPath {
  line: string;
  /** Empty if the end is out of range. */
  head: string;
}

/** The route within the range, or nothing. Arrows that only share their trunk there come out the same. */
export function pathOf(route: Route, stretch: number, { top, bottom }: Range): ArrowPath | undefined {
  const [, startY, , endY, trunk, enterY = 0, leaveY = 0] = route;
  if (Math.max(startY, endY) < top || Math.min(startY, endY) > bottom) return undefined;
  const across = (x: number): number => Math.round(x * stretch);
  const startX = across(route[0]);
  const endX = across(route[2]);
  const tipY = endY - arrowheadLength;
  const head = `M${endX} ${endY - 1}l-3.5 -6h7z`;
  if (trunk === undefined) return { line: `M${startX} ${startY}${bend(startX, startY, endX, tipY, 0)}`, head };

  const x = across(trunk);
  const within = (y: number): number => Math.min(Math.max(y, top), bottom);
  const turnY = Math.min(leaveY, tipY);
  const start =
    within(enterY) === enterY
      ? `M${startX} ${startY}${bend(startX, startY, x, enterY, 16)}`
      : `M${x} ${within(enterY)}`;
  if (within(turnY) !== turnY) return { line: `${start}V${within(turnY)}`, head: '' };
  return { line: `${start}V${turnY}${bend(x, turnY, endX, tipY, -16)}`, head };
}
