import type { VNode } from 'preact';
import type { Arrangement, Box } from '../data';
import { touches, type Area } from './geometry';

export function styleOfBox([x, y, width, height]: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** What lies behind the cards: headings, the frames of stacks, and the lines between separate parts. */
export function Backdrop({ arrangement, area }: { arrangement: Arrangement; area: Area }): VNode {
  return (
    <>
      {arrangement.headings?.map(({ y, text }) => (
        <h2 key={text} class="heading" style={{ top: `${y}px` }}>
          {text}
        </h2>
      ))}
      {arrangement.breaks
        ?.filter((y) => y >= area.top && y <= area.bottom)
        .map((y) => (
          <hr key={y} class="break" style={{ top: `${y}px` }} />
        ))}
      {arrangement.stacks
        ?.filter((box) => touches(box, area))
        .map((box) => (
          <div key={box.join()} class="stack" style={styleOfBox(box)} />
        ))}
    </>
  );
}
