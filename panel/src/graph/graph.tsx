import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { ViewState } from '../bridge';
import { usePanel } from '../context';
import type { Diagram } from '../data';
import { useShortcuts, useSize } from '../parts/hooks';
import { IconButton } from '../parts/icon';
import type { Step } from '../steps';
import { at, classes } from '../text';
import { Arrows } from './arrows';
import { Backdrop } from './backdrop';
import { useCamera } from './camera';
import { Card, type OnBlocker } from './card';
import type { Emphasis } from './emphasis';
import { cardInDirection, inReadingOrder } from './geometry';
import { Minimap } from './minimap';

/** What is drawn changes only each time the view has moved this far. */
const drawingStep = 300;
const zoomStep = 1.25;

interface Props {
  label: string;
  diagram: Diagram;
  steps: Step[];
  saved: ViewState;
  selected: number | undefined;
  /** The card that is brought into view whenever it changes, if none is selected. */
  notable?: number | undefined;
  /** The card to start at, if nothing else says where. */
  opensOn?: number | undefined;
  emphasis: Emphasis | undefined;
  onSelect: (card: number | undefined) => void;
  onClick: (card: number) => void;
  onEnter: (card: number) => void;
  onLink?: (link: number) => void;
  onBlocker?: OnBlocker;
}

/** Draws the part of a diagram that is in view. It is one tab stop, within which the arrow keys move. */
export function Graph(props: Props): VNode {
  const { diagram, steps, selected, emphasis } = props;
  const { data } = usePanel().project;
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const arrangements = diagram.arrangements.map((index) => at(data.arrangements, index));
  const camera = useCamera(viewport, size, arrangements, props.saved);
  const { arrangement, stretch } = camera;
  const top = (Math.floor(camera.inView.top / drawingStep) - 1) * drawingStep;
  const bottom = (Math.ceil(camera.inView.bottom / drawingStep) + 1) * drawingStep;
  const isMeasured = size.width > 0;

  const followsKeys = useRef(false);
  const isOpening = useRef(true);
  const target = selected ?? props.notable;
  const targetKey = target === undefined ? undefined : at(steps, target).key;
  useLayoutEffect(() => {
    if (!isMeasured) return;
    const opening = props.saved.scrollTop === undefined ? (target ?? props.opensOn) : undefined;
    const card = isOpening.current ? opening : target;
    if (card !== undefined) camera.bringIntoView(at(arrangement.boxes, card), !isOpening.current);
    isOpening.current = false;
    if (followsKeys.current)
      viewport.current?.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
    followsKeys.current = false;
  }, [targetKey, isMeasured, size.width]);
  // The keys work at once, also when the row that opened the graph has gone and left the focus nowhere.
  useLayoutEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) viewport.current?.focus();
  }, []);

  useShortcuts({
    '+': () => camera.zoomTo(camera.zoom * zoomStep),
    '-': () => camera.zoomTo(camera.zoom / zoomStep),
    '0': camera.toggleFit,
  });
  const cardForKey = ({ key, target: focused }: KeyboardEvent): number | undefined => {
    const card = (focused as HTMLElement).closest<HTMLElement>('[data-card]')?.dataset.card;
    const from = selected ?? (card === undefined ? undefined : Number(card));
    if (from !== undefined)
      return key === 'Enter' || key === ' ' ? from : cardInDirection(arrangement.boxes, from, key);
    if (!key.startsWith('Arrow')) return undefined;
    const order = inReadingOrder(arrangement.boxes, [...arrangement.boxes.keys()]);
    return order.find((one) => at(arrangement.boxes, one)[1] >= camera.inView.top);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = event.altKey || event.ctrlKey || event.metaKey ? undefined : cardForKey(event);
    if (next === undefined) return;
    event.preventDefault();
    followsKeys.current = next !== selected;
    props.onSelect(next);
    if (event.key === 'Enter') props.onEnter(next);
  };

  const content = useMemo(() => {
    if (!isMeasured) return undefined;
    const range = { top, bottom };
    const focused = Number(viewport.current?.querySelector<HTMLElement>('[data-card]:focus')?.dataset.card);
    const drawn = steps.filter(({ index }) => {
      const [, y, , height] = at(arrangement.boxes, index);
      return index === selected || index === focused || (y + height >= top && y <= bottom);
    });
    const tabStop = selected ?? drawn[0]?.index;
    return (
      <>
        <Backdrop arrangement={arrangement} stretch={stretch} range={range} />
        <Arrows
          steps={steps}
          links={diagram.links ?? []}
          routes={arrangement.routes ?? []}
          stretch={stretch}
          range={range}
          emphasis={emphasis}
          onLink={props.onLink}
        />
        {drawn.map((step) => (
          <Card
            key={step.key}
            step={step}
            box={at(arrangement.boxes, step.index)}
            stretch={stretch}
            light={emphasis && (emphasis.cards.has(step.index) ? 'lit' : 'dim')}
            isSelected={step.index === selected}
            isTabStop={step.index === tabStop}
            onClick={props.onClick}
            onBlocker={props.onBlocker}
          />
        ))}
      </>
    );
  }, [props, arrangement, stretch, top, bottom, isMeasured]);

  const width = arrangement.width * stretch;
  return (
    <section class="graph" ref={frame} aria-label={props.label}>
      <div
        class="viewport"
        ref={viewport}
        tabIndex={-1}
        onScroll={camera.onScroll}
        onKeyDown={onKeyDown}
        onClick={({ target: clicked }) => {
          if (!(clicked as Element).closest('.card, .arrow')) props.onSelect(undefined);
        }}
        onWheel={(event) => {
          if (!event.ctrlKey && !event.metaKey) return;
          event.preventDefault();
          camera.zoomTo(camera.zoom * Math.exp(-Math.max(Math.min(event.deltaY, 25), -25) / 100));
        }}
      >
        <div
          class="extent"
          style={{
            width: `${Math.floor(width * camera.scale)}px`,
            height: `${Math.floor(arrangement.height * camera.scale)}px`,
          }}
        >
          <div
            class={classes('arrangement', camera.scale < 0.55 && 'far')}
            style={{ width: `${width}px`, transform: `scale(${camera.scale})` }}
          >
            {content}
          </div>
        </div>
      </div>
      {isMeasured && (camera.overflows || camera.zoom !== 1) && (
        <div class="rail">
          <Minimap
            arrangement={arrangement}
            steps={steps}
            emphasis={emphasis}
            room={size.height - 110}
            inView={camera.inView}
            onCentre={camera.centreOn}
          />
          <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoomTo(camera.zoom * zoomStep)} />
          <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoomTo(camera.zoom / zoomStep)} />
          <IconButton icon="fit" label="Fit" onClick={camera.toggleFit} />
        </div>
      )}
    </section>
  );
}
