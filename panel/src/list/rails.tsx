// Draws the terminal's connector lines, a stroke for each of its letters.

import type { VNode } from 'preact';
import { Icon, type IconName } from '../parts/icon';
import type { Step } from '../steps';
import type { Row } from './rows';

/** As in styles/list.css. */
export const rowHeight = 22;
const cellWidth = 7;
const middle = rowHeight / 2;
const half = cellWidth / 2;
/** The step's mark is wider than a cell. */
const inset = 4;

export function widthOfRails(rows: Row[]): number {
  return rows.reduce((most, { rails }) => Math.max(most, rails?.line.length ?? 1), 1) * cellWidth + 2 * inset;
}

function strokeOf(line: string, cell: number, x: number): string {
  const upright = `M${x} 0V${rowHeight}`;
  const level = `M${x - half} ${middle}h${cellWidth}`;
  const fromAbove = (side: number): string => `M${x} 0V${middle - 5}q0 5 ${side * half} 5`;
  const fromLeft = `M${x - half} ${middle}q${half} 0 ${half} 5V${rowHeight}`;
  const passesUnder = line[cell - 1] === '─' ? `M${x - half} ${middle}h1.5m4 0h1.5` : '';
  const strokes: Partial<Record<string, string>> = {
    '│': upright + passesUnder,
    '┊': upright + passesUnder,
    '╎': upright + passesUnder,
    '─': level,
    '→': `${level}M${x + 1} ${middle - 2.5}l2.5 2.5l-2.5 2.5`,
    '├': upright + fromAbove(1),
    '┤': upright + (line[cell - 1] === '→' ? fromLeft : fromAbove(-1)),
    '┼': upright + level,
    '╰': fromAbove(1),
    '╯': fromAbove(-1),
    '┴': `M${x} 0V${middle}${level}`,
    '╮': fromLeft,
  };
  return strokes[line.charAt(cell)] ?? '';
}

function markOf({ card, status }: Step): IconName {
  if (card.kind === 'group' && !status) return 'group';
  return status?.state ?? 'config';
}

export function Rails({ row, step }: { row: Row; step: Step }): VNode {
  const { line = '*', below = '' } = row.rails ?? {};
  const xOf = (cell: number): number => inset + cell * cellWidth + half;
  const own = line.indexOf('*');
  const railAt = (rails = ''): string => rails.charAt(own).trim();
  const strokes: [letter: string, path: string][] = [
    ...Array.from(line, (letter, cell): [string, string] => [letter, strokeOf(line, cell, xOf(cell))]),
    [railAt(row.above), `M${xOf(own)} 0V${middle}`],
    [railAt(below), `M${xOf(own)} ${middle}V${rowHeight}`],
  ];
  const pathOf = (isHidden: boolean): string =>
    strokes.flatMap(([letter, path]) => (letter && (letter === '╎') === isHidden ? path : [])).join('');
  return (
    <span class="rails">
      <svg class={`${row.above ?? ''}${below}`.includes('┊') ? 'lines sequence' : 'lines'} aria-hidden="true">
        <path d={pathOf(false)} />
        {pathOf(true) && <path class="hidden" d={pathOf(true)} />}
      </svg>
      <span class="dot" style={{ left: `${xOf(own)}px` }}>
        <Icon name={markOf(step)} />
      </span>
    </span>
  );
}
