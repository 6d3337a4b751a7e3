import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ViewState } from '../bridge';
import { usePanel } from '../context';
import type { Box, Arrangement } from '../data';
import type { Size } from '../parts/hooks';
import { fitArrangement, type Fitting } from './geometry';
import type { Range } from './paths';

/** The room round the arrangement, as in styles/graph.css. The rail with the minimap is at the right. */
const margins = { across: 10 + 34, down: 12 };

const leastZoom = 0.1;
const mostZoom = 2;

export interface Camera {
  arrangement: Arrangement;
  stretch: number;
  zoom: number;
  /** From the arrangement to the screen. */
  scale: number;
  inView: Range;
  overflows: boolean;
  onScroll: () => void;
  zoomTo: (zoom: number) => void;
  /** Shows the whole arrangement, or returns from that to the natural size. */
  toggleFit: () => void;
  centreOn: (y: number) => void;
  /** A box that is out of view is centred, unless it is near and `movesLittle` is set. */
  bringIntoView: (box: Box, movesLittle: boolean) => void;
}

/** The scroll position and zoom of a viewport, which start from `saved` and are saved in turn. */
export function useCamera(
  viewport: RefObject<HTMLElement | null>,
  size: Size,
  arrangements: Arrangement[],
  saved: ViewState,
): Camera {
  const { dispatch } = usePanel();

  const [zoom, setZoom] = useState(saved.zoom ?? 1);
  const [scrollTop, setScrollTop] = useState(saved.scrollTop ?? 0);
  const wantedScroll = useRef<ScrollToOptions | undefined>({ left: saved.scrollLeft ?? 0, top: saved.scrollTop ?? 0 });
  const room = size.width - margins.across;
  // Zooming out makes room for more columns.
  const fittingAt = (level: number): Fitting => {
    const fitting = fitArrangement(arrangements, room / Math.min(level, 1));
    return { ...fitting, scale: fitting.scale * level };
  };
  const { arrangement, stretch, scale } = fittingAt(zoom);
  const isMeasured = size.width > 0;

  const onScroll = (): void => setScrollTop(viewport.current?.scrollTop ?? 0);
  const scrollTo = (options: ScrollToOptions): void => {
    viewport.current?.scrollTo(options);
    onScroll();
  };
  useLayoutEffect(() => {
    if (!isMeasured || !wantedScroll.current) return;
    scrollTo(wantedScroll.current);
    wantedScroll.current = undefined;
  });
  useEffect(() => {
    const save = (): void => {
      if (viewport.current) dispatch({ type: 'moved', zoom, scrollLeft: viewport.current.scrollLeft, scrollTop });
    };
    const timer = setTimeout(save, 150);
    return () => clearTimeout(timer);
  }, [zoom, scrollTop, viewport, dispatch]);

  const zoomTo = (wanted: number): void => {
    const next = Math.min(Math.max(wanted, leastZoom), mostZoom);
    if (next === zoom) return;
    const after = fittingAt(next);
    const keepMiddle = (start: number, length: number, growth: number): number =>
      (start + length / 2) * growth * (after.scale / scale) - length / 2;
    wantedScroll.current = {
      left: keepMiddle(viewport.current?.scrollLeft ?? 0, size.width, 1),
      top: keepMiddle(scrollTop, size.height, after.arrangement.height / arrangement.height),
    };
    setZoom(next);
  };
  const isWholeAt = (level: number): boolean => {
    const at = fittingAt(level);
    return (
      at.arrangement.width * at.stretch * at.scale <= room + 1 &&
      at.arrangement.height * at.scale <= size.height - 2 * margins.down
    );
  };
  const toggleFit = (): void => {
    let level = 1;
    while (level > leastZoom && !isWholeAt(level)) level = Math.max(level * 0.97, leastZoom);
    zoomTo(level === zoom ? 1 : level);
  };
  const top = (scrollTop - margins.down) / scale;
  return {
    arrangement,
    stretch,
    zoom,
    scale,
    inView: { top, bottom: top + size.height / scale },
    overflows: !isWholeAt(1),
    onScroll,
    zoomTo,
    toggleFit,
    centreOn: (y) => scrollTo({ top: y * scale + margins.down - size.height / 2 }),
    bringIntoView([x, y, width, height], movesLittle) {
      if (!viewport.current) return;
      const { scrollLeft, scrollTop: start, clientHeight } = viewport.current;
      const [left, right] = [x * stretch * scale, (x + width) * stretch * scale];
      const [above, below] = [y * scale, (y + height) * scale + 2 * margins.down];
      const slack = movesLittle ? clientHeight / 2 : 0;
      const isNear = above >= start - slack && below <= start + clientHeight + slack;
      scrollTo({
        left: Math.min(Math.max(scrollLeft, right + margins.across - size.width), left),
        top: isNear ? Math.min(Math.max(start, below - clientHeight), above) : (above + below - clientHeight) / 2,
      });
    },
  };
}
