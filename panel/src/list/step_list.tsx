import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useSize } from '../parts/hooks';
import { startToShow, useScroll } from '../parts/scroll';
import { SourceLink } from '../parts/source';
import { BeyondLink, describeGroup, Origin, StatusLine, Tags } from '../parts/step_parts';
import { focusedCard, stepAttributes, stepKeys, useFollowing, type StepViewProps } from '../parts/step_view';
import { labelOf, type Step } from '../steps';
import { abridged, at, classes } from '../text';
import { Rails, rowHeight, widthOfRails } from './rails';
import type { Row } from './rows';

const spareRows = 10;

/** The prerequisites that have no rail. */
function Undrawn({ cards, steps, lead }: { cards: number[] | undefined; steps: Step[]; lead: string }): VNode | null {
  if (!cards) return null;
  const names = cards.map((card) => labelOf(at(steps, card)));
  return (
    <span class="clip undrawn" title={`${lead} ${names.join(', ')}`}>
      {lead} {abridged(names, ', ', 3)}
    </span>
  );
}

/** Why it failed, or else what it is. */
function remarkOf({ card }: Step): string | undefined {
  if (card.kind === 'group') return card.size ? describeGroup(card) : undefined;
  return (card.result?.blocker ? undefined : card.result?.message) ?? card.description;
}

interface RowProps {
  view: StepViewProps;
  row: Row;
  place: number;
  tabStop: number | undefined;
}

function StepRow({ view, row, place, tabStop }: RowProps): VNode {
  const step = at(view.steps, row.card);
  const { card } = step;
  const isGroup = card.kind === 'group';
  const kinds = classes('step-row', row.startsPart && place > 0 && 'starts-part');
  return (
    <div {...stepAttributes(view, step, tabStop, kinds)} style={{ top: `${place * rowHeight}px` }}>
      <span class="place">{card.position}</span>
      <Rails row={row} step={step} />
      {(card.config ?? isGroup) && <span class="kind">{card.config ?? 'group'}</span>}
      <span class="name clip">
        <SourceLink place={step.place} isInCard>
          {step.name}
        </SourceLink>
      </span>
      <Undrawn cards={row.rails?.needsBelow} steps={view.steps} lead="↺ needs" />
      <Undrawn cards={row.rails?.needsAbove} steps={view.steps} lead="needs" />
      {!isGroup && <BeyondLink step={step} isInner />}
      <span class="remark clip">{remarkOf(step)}</span>
      <Tags step={step} />
      <StatusLine step={step} onBlocker={view.onBlocker} />
      {!isGroup && <Origin step={step} />}
    </div>
  );
}

/** A line for each step, with the terminal's rails. It draws only the rows that are in view. */
export function StepList(props: StepViewProps & { rows: Row[] }): VNode {
  const { rows, steps, selected } = props;
  const viewport = useRef<HTMLDivElement>(null);
  const size = useSize(viewport);
  const scroll = useScroll(viewport, props.saved);
  const railsWidth = useMemo(() => widthOfRails(rows), [rows]);
  const placeOf = (card: number | undefined): number => rows.findIndex((row) => row.card === card);
  useFollowing(props, viewport, size, (card, movesLittle) => {
    const y = placeOf(card) * rowHeight;
    const start = viewport.current?.scrollTop ?? 0;
    scroll.scrollTo({ top: startToShow(start, size.height, y - rowHeight / 2, y + 2 * rowHeight, movesLittle) });
  });

  const topRow = Math.ceil(scroll.top / rowHeight);
  const pageRows = Math.floor(size.height / rowHeight);
  const onKeyDown = stepKeys(props, viewport, (from, key) => {
    const moves: Partial<Record<string, number>> = {
      ArrowDown: 1,
      ArrowRight: 1,
      ArrowUp: -1,
      ArrowLeft: -1,
      PageDown: pageRows - 1,
      PageUp: 1 - pageRows,
      Home: -rows.length,
      End: rows.length,
    };
    const move = moves[key];
    if (move === undefined) return undefined;
    const place = from === undefined && key.startsWith('Arrow') ? topRow : placeOf(from) + move;
    return at(rows, Math.min(Math.max(place, 0), rows.length - 1)).card;
  });

  const focused = focusedCard(viewport);
  const isDrawn = ([place, { card }]: [number, Row]): boolean =>
    card === selected || card === focused || (place >= topRow - spareRows && place < topRow + pageRows + spareRows);
  return (
    <section class="step-list" aria-label={props.label}>
      <div class="viewport" ref={viewport} tabIndex={-1} onScroll={scroll.onScroll} onKeyDown={onKeyDown}>
        <div
          class="step-rows"
          style={{
            height: `${rows.length * rowHeight}px`,
            '--digits': String(rows.length).length,
            '--rails': `${railsWidth}px`,
          }}
        >
          {[...rows.entries()].filter(isDrawn).map(([place, row]) => (
            <StepRow
              key={at(steps, row.card).key}
              view={props}
              row={row}
              place={place}
              tabStop={selected ?? focused ?? rows[Math.min(topRow, rows.length - 1)]?.card}
            />
          ))}
        </div>
      </div>
    </section>
  );
}
