import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Arrangement } from '../data';
import { classesOf } from '../parts/status';
import type { Step } from '../steps';
import { at, classes } from '../text';
import type { Emphasis } from './emphasis';
import type { Area } from './geometry';

const width = 20;
/** Keeps a short arrangement from being drawn out. */
const mostScale = 0.16;

interface Props {
  arrangement: Arrangement;
  steps: Step[];
  emphasis: Emphasis | undefined;
  room: number;
  inView: Area;
  onCentre: (x: number, y: number) => void;
}

/** One path for each colour, with failures and what is lit on top. Cards that fall on the same pixels are drawn once. */
function marksOf(
  arrangement: Arrangement,
  steps: Step[],
  emphasis: Emphasis | undefined,
  scale: number,
): [string, string][] {
  const marks = new Map<string, Set<string>>();
  const across = width / arrangement.width;
  arrangement.boxes.forEach(([x, y, boxWidth, height], index) => {
    const { status } = at(steps, index);
    const kinds = classes(status && classesOf(status), emphasis && (emphasis.cards.has(index) ? 'lit' : 'dim'));
    const wide = Math.max(Math.floor(boxWidth * across), 1);
    const mark = `M${Math.round(x * across)} ${Math.round(y * scale)}h${wide}v${Math.max(Math.floor(height * scale), 2)}h-${wide}z`;
    marks.set(kinds, (marks.get(kinds) ?? new Set<string>()).add(mark));
  });
  const rank = (kinds: string): number => Number(kinds.includes('tone-failed')) + 2 * Number(kinds.includes('lit'));
  return [...marks].sort(([a], [b]) => rank(a) - rank(b)).map(([kinds, some]) => [kinds, [...some].join('')]);
}

/** It takes the place of the vertical scroll bar. */
export function Minimap({ arrangement, steps, emphasis, room, inView, onCentre }: Props): VNode {
  const scale = Math.min(Math.max(room, 20) / arrangement.height, mostScale);
  const height = Math.ceil(arrangement.height * scale);
  const marks = useMemo(() => marksOf(arrangement, steps, emphasis, scale), [arrangement, steps, emphasis, scale]);
  const top = Math.max(inView.top * scale, 0);
  const across = width / arrangement.width;
  const left = Math.max(inView.left * across, 0);
  const drag = (event: PointerEvent & { currentTarget: SVGSVGElement }): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const corner = event.currentTarget.getBoundingClientRect();
    onCentre((event.clientX - corner.left - 4) / across, (event.clientY - corner.top) / scale);
  };
  return (
    <svg class="minimap" width={width + 8} height={height} aria-hidden="true" onPointerDown={drag} onPointerMove={drag}>
      {marks.map(([kinds, path]) => (
        <path key={kinds} class={kinds} d={path} transform="translate(4)" />
      ))}
      <rect
        x={left + 0.5}
        y={top}
        width={Math.min(inView.right * across, width) - left + 7}
        height={Math.max(Math.min(inView.bottom * scale, height) - top, 6)}
        rx={3}
      />
    </svg>
  );
}
