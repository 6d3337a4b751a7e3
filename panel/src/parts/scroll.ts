import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ViewState } from '../bridge';
import { usePanel } from '../context';

export interface Scroll {
  left: number;
  top: number;
  onScroll: () => void;
  scrollTo: (place: ScrollToOptions) => void;
  /** Scrolls once the next drawing has given the content its new size. */
  scrollLater: (place: ScrollToOptions) => void;
}

/** The scroll position of a viewport, which starts from `saved` and is saved in turn. */
export function useScroll(viewport: RefObject<HTMLElement | null>, saved: ViewState): Scroll {
  const { dispatch } = usePanel();
  const [place, setPlace] = useState({ left: saved.scrollLeft ?? 0, top: saved.scrollTop ?? 0 });
  const wanted = useRef<ScrollToOptions | undefined>(place);
  const latest = useRef(place);
  const onScroll = (): void => {
    if (!viewport.current) return;
    const { scrollLeft, scrollTop } = viewport.current;
    if (scrollLeft === latest.current.left && scrollTop === latest.current.top) return;
    latest.current = { left: scrollLeft, top: scrollTop };
    setPlace(latest.current);
    dispatch({ type: 'scrolled', scrollLeft, scrollTop });
  };
  const scrollTo = (options: ScrollToOptions): void => {
    viewport.current?.scrollTo(options);
    onScroll();
  };
  useLayoutEffect(() => {
    if (wanted.current) scrollTo(wanted.current);
    wanted.current = undefined;
  });
  return { ...place, onScroll, scrollTo, scrollLater: (options) => (wanted.current = options) };
}

/** Where a view of some length must start to hold a span: close to where it is, or else with the span in its middle. */
export function startToShow(start: number, length: number, from: number, to: number, movesLittle: boolean): number {
  const slack = movesLittle ? length / 2 : 0;
  const isNear = from >= start - slack && to <= start + length + slack;
  return isNear ? Math.min(Math.max(start, to - length), from) : (from + to - length) / 2;
}
