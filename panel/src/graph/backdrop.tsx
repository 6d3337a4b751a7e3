import type { VNode } from 'preact';
import type { Arrangement } from '../data';
import { counted } from '../text';
import type { Range } from './paths';

/** What lies behind the cards: headings, bands, and the lines between separate parts. */
export function Backdrop({
  arrangement,
  stretch,
  range,
}: {
  arrangement: Arrangement;
  stretch: number;
  range: Range;
}): VNode {
  const isDrawn = (y: number, height: number): boolean => y + height >= range.top && y <= range.bottom;
  return (
    <>
      {arrangement.headings?.map(({ y, text }) => (
        <h2 key={text} class="heading" style={{ top: `${y}px` }}>
          {text}
        </h2>
      ))}
      {arrangement.breaks
        ?.filter((y) => isDrawn(y, 0))
        .map((y) => (
          <hr key={y} class="break" style={{ top: `${y}px` }} />
        ))}
      {arrangement.bands
        ?.filter(({ box: [, y, , height] }) => isDrawn(y, height))
        .map(({ box: [x, y, width, height], size }) => (
          <div
            key={y}
            class="band"
            style={{ left: `${x * stretch}px`, top: `${y}px`, width: `${width * stretch}px`, height: `${height}px` }}
          >
            {size && `${counted(size, 'card')} in one layer`}
          </div>
        ))}
    </>
  );
}
