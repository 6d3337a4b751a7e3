import type { RefObject } from 'preact';
import type { ViewState } from '../bridge';
import { usePanel } from '../context';
import type { Arrangement, Box } from '../data';
import type { Size } from '../parts/hooks';
import { startToShow, useScroll } from '../parts/scroll';
import { fitArrangement, leastZoom, margins, mostZoom, type Area, type Fitting } from './geometry';

export interface Camera extends Fitting {
  zoom: number;
  /** From the viewport's left edge to the arrangement's. */
  indent: number;
  inView: Area;
  overflows: boolean;
  onScroll: () => void;
  /** `fixed` is the point of the viewport that stays where it is; its middle, if none is given. */
  zoomTo: (zoom: number, fixed?: { x: number; y: number }) => void;
  /** Shows the whole arrangement, or returns from that to the natural size. */
  toggleFit: () => void;
  centreOn: (x: number, y: number) => void;
  /** A box that is out of view is centred, unless it is near and `movesLittle` is set. */
  bringIntoView: (box: Box, movesLittle: boolean) => void;
}

/** The scroll position and zoom of a viewport, in which the arrangement is centred within `room`. */
export function useCamera(
  viewport: RefObject<HTMLElement | null>,
  size: Size,
  arrangements: Arrangement[],
  room: number,
  view: ViewState,
): Camera {
  const { dispatch } = usePanel();
  const scroll = useScroll(viewport, view);
  const zoom = Math.min(Math.max(view.zoom ?? 1, leastZoom), mostZoom);
  const indentOf = (one: Fitting): number =>
    margins.left + Math.max(Math.floor((room - one.arrangement.width * one.scale) / 2), 0);
  const fitting = fitArrangement(arrangements, room, zoom);
  const { arrangement, scale } = fitting;
  const indent = indentOf(fitting);
  const left = (scroll.left - indent) / scale;
  const top = (scroll.top - margins.down) / scale;

  const zoomTo: Camera['zoomTo'] = (wanted, { x, y } = { x: size.width / 2, y: size.height / 2 }) => {
    const next = Math.min(Math.max(wanted, leastZoom), mostZoom);
    if (next === zoom) return;
    const after = fitArrangement(arrangements, room, next);
    const growth = (side: 'width' | 'height'): number => (after.scale * after.arrangement[side]) / arrangement[side];
    scroll.scrollLater({
      left: (left + x / scale) * growth('width') + indentOf(after) - x,
      top: scroll.top === 0 ? 0 : (top + y / scale) * growth('height') + margins.down - y,
    });
    dispatch({ type: 'zoom', zoom: next });
  };
  const isWholeAt = (level: number): boolean => {
    const one = fitArrangement(arrangements, room, level);
    return (
      one.arrangement.width * one.scale <= room + 1 &&
      one.arrangement.height * one.scale <= size.height - 2 * margins.down
    );
  };
  return {
    ...fitting,
    zoom,
    indent,
    inView: { left, top, right: left + size.width / scale, bottom: top + size.height / scale },
    overflows: !isWholeAt(1),
    onScroll: scroll.onScroll,
    zoomTo,
    toggleFit() {
      let level = 1;
      while (level > leastZoom && !isWholeAt(level)) level = Math.max(level * 0.97, leastZoom);
      zoomTo(Math.abs(level - zoom) < 0.001 ? 1 : level);
    },
    centreOn: (x, y) =>
      scroll.scrollTo({ left: x * scale + indent - size.width / 2, top: y * scale + margins.down - size.height / 2 }),
    bringIntoView([x, y, width, height], movesLittle) {
      if (!viewport.current) return;
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = viewport.current;
      const [before, after] = [x * scale + indent - margins.left, (x + width) * scale + indent + margins.right];
      scroll.scrollTo({
        left: startToShow(scrollLeft, clientWidth, before, after, movesLittle),
        top: startToShow(scrollTop, clientHeight, y * scale, (y + height) * scale + 2 * margins.down, movesLittle),
      });
    },
  };
}
