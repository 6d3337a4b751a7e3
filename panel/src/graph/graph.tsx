import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { usePanel } from '../context';
import type { Arrangement, Link } from '../data';
import { useShortcuts, useSize } from '../parts/hooks';
import { IconButton } from '../parts/icon';
import { focusedCard, stepKeys, useFollowing, type StepViewProps } from '../parts/step_view';
import { at } from '../text';
import { Arrows } from './arrows';
import { Backdrop } from './backdrop';
import { useCamera } from './camera';
import { Card } from './card';
import { cardInDirection, inReadingOrder, margins, touches, type Area } from './geometry';
import { Minimap } from './minimap';

/** What is drawn changes only each time the view has moved this far. */
const drawingStep = 200;
const zoomStep = 1.25;
/** A press that moves less is a click. */
const leastDrag = 4;

interface Props extends StepViewProps {
  arrangements: Arrangement[];
  room: number;
  links: Link[];
  /** The arrows that the user asked about. */
  askedLinks: number[];
  onLinks: (links: number[]) => void;
}

function areaToDraw({ left, top, right, bottom }: Area): Area {
  const before = (value: number): number => (Math.floor(value / drawingStep) - 1) * drawingStep;
  const after = (value: number): number => (Math.ceil(value / drawingStep) + 1) * drawingStep;
  return { left: before(left), top: before(top), right: after(right), bottom: after(bottom) };
}

/** Draws the part of a diagram that is in view. It is one tab stop, within which the arrow keys move. */
export function Graph(props: Props): VNode {
  const { steps, links, selected, emphasis, saved } = props;
  const { dispatch } = usePanel();
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const camera = useCamera(viewport, size, props.arrangements, props.room, saved);
  const { arrangement, scale } = camera;
  const { boxes } = arrangement;
  const area = areaToDraw(camera.inView);
  const isMeasured = size.width > 0;

  // A graph that is wider than the view opens where it starts.
  useLayoutEffect(() => {
    const [first] = inReadingOrder(boxes, [...new Set(links.map(({ from }) => from))]);
    if (isMeasured && saved.scrollTop === undefined && first !== undefined)
      camera.bringIntoView([at(boxes, first)[0], 0, at(boxes, first)[2], 0], false);
  }, [isMeasured]);
  useFollowing(props, viewport, size, (card, movesLittle) => camera.bringIntoView(at(boxes, card), movesLittle));

  const hasImplied = useMemo(() => links.some(({ isImplied }) => isImplied), [links]);
  const toggleImplied = (): void => dispatch({ type: 'prefer', showsImplied: !saved.showsImplied });
  useShortcuts({
    '+': () => camera.zoomTo(camera.zoom * zoomStep),
    '-': () => camera.zoomTo(camera.zoom / zoomStep),
    '0': camera.toggleFit,
    i: toggleImplied,
  });
  const firstInView = (): number | undefined =>
    inReadingOrder(boxes).find(
      (card) => at(boxes, card)[1] >= camera.inView.top && touches(at(boxes, card), camera.inView),
    );
  const onKeyDown = stepKeys(props, viewport, (from, key) => {
    if (from !== undefined) return cardInDirection(boxes, from, key);
    return key.startsWith('Arrow') ? firstInView() : undefined;
  });

  const dragged = useRef<number>(undefined);
  const isOnGround = ({ target }: Event): boolean => !(target as Element).closest('.card, .arrow, .field');
  const onPointerMove = (event: PointerEvent): void => {
    if (dragged.current === undefined || event.buttons !== 1) return;
    dragged.current += Math.abs(event.movementX) + Math.abs(event.movementY);
    viewport.current?.scrollBy(-event.movementX, -event.movementY);
  };

  const content = useMemo(() => {
    if (!isMeasured) return undefined;
    const focused = focusedCard(viewport);
    const drawn = steps.filter(
      ({ index }) => index === selected || index === focused || touches(at(boxes, index), area),
    );
    const asked = new Set(props.askedLinks);
    const isShown = (index: number): boolean => {
      const { isImplied, from, to } = at(links, index);
      return !isImplied || saved.showsImplied === true || from === selected || to === selected || asked.has(index);
    };
    return (
      <>
        <Backdrop arrangement={arrangement} area={area} />
        <Arrows
          steps={steps}
          links={links}
          routes={arrangement.routes ?? []}
          area={area}
          scale={scale}
          emphasis={emphasis}
          isShown={isShown}
          onLinks={props.onLinks}
        />
        {drawn.map((step) => (
          <Card
            key={step.key}
            view={props}
            step={step}
            box={at(boxes, step.index)}
            scale={scale}
            tabStop={selected ?? focused ?? drawn[0]?.index}
          />
        ))}
      </>
    );
  }, [props, arrangement, scale, area.left, area.top, area.right, area.bottom, isMeasured]);

  const hasZoom = camera.overflows || camera.zoom !== 1;
  // Implied arrows may use the right margin before they make the view scroll.
  const right = Math.max(arrangement.width * scale + margins.right, (arrangement.outerWidth ?? 0) * scale);
  return (
    <section class="graph" ref={frame} aria-label={props.label}>
      <div
        class="viewport"
        ref={viewport}
        tabIndex={-1}
        onScroll={camera.onScroll}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          const isScrollBar = event.target === viewport.current && event.offsetY >= event.currentTarget.clientHeight;
          dragged.current = isOnGround(event) && event.pointerType === 'mouse' && !isScrollBar ? 0 : undefined;
        }}
        onPointerMove={onPointerMove}
        onClick={(event) => {
          if (isOnGround(event) && (dragged.current ?? 0) < leastDrag) props.onSelect(undefined);
        }}
        onWheel={(event) => {
          if (!event.ctrlKey && !event.metaKey) return;
          event.preventDefault();
          const corner = event.currentTarget.getBoundingClientRect();
          camera.zoomTo(camera.zoom * Math.exp(-Math.max(Math.min(event.deltaY, 25), -25) / 100), {
            x: event.clientX - corner.left,
            y: event.clientY - corner.top,
          });
        }}
      >
        <div
          class="extent"
          style={{
            width: `${Math.floor(camera.indent + right)}px`,
            height: `${Math.floor(arrangement.height * scale) + 2 * margins.down}px`,
          }}
        >
          <div
            class="arrangement"
            style={{
              left: `${camera.indent}px`,
              top: `${margins.down}px`,
              width: `${arrangement.width}px`,
              height: `${arrangement.height}px`,
              transform: `scale(${scale})`,
              '--line-scale': Math.max(1, 0.8 / scale),
            }}
          >
            {content}
          </div>
        </div>
      </div>
      {isMeasured && (hasZoom || hasImplied) && (
        <div class="rail">
          {hasZoom && (
            <Minimap
              arrangement={arrangement}
              steps={steps}
              emphasis={emphasis}
              room={size.height - 150}
              inView={camera.inView}
              onCentre={camera.centreOn}
            />
          )}
          {hasImplied && (
            <IconButton
              icon="implied"
              label="Show implied arrows"
              isPressed={saved.showsImplied ?? false}
              onClick={toggleImplied}
            />
          )}
          {hasZoom && (
            <>
              <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoomTo(camera.zoom * zoomStep)} />
              <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoomTo(camera.zoom / zoomStep)} />
              <IconButton icon="fit" label="Fit" onClick={camera.toggleFit} />
            </>
          )}
        </div>
      )}
    </section>
  );
}
