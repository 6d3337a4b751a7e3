import type { VNode } from 'preact';
import type { Link, Route } from '../data';
import { labelOf, type Step } from '../steps';
import { at, classes } from '../text';
import type { Emphasis } from './emphasis';
import type { Area } from './geometry';
import { distanceToRoute, headOf, pathOf, type ArrowPath } from './paths';

const mostInTooltip = 8;
/** Arrows that are this much farther from a click than the nearest are still taken to run along it. */
const sameLine = 2;
/** About as many as fit the room that src/render/diagram/svg.cpp gives a field's name. */
const longestFieldLabel = 14;

interface Props {
  steps: Step[];
  links: Link[];
  routes: Route[];
  area: Area;
  scale: number;
  emphasis: Emphasis | undefined;
  isShown: (link: number) => boolean;
  onLinks: (links: number[]) => void;
}

/** The names of the fields behind these hidden dependencies, each once. */
export function fieldsOf(links: Link[]): string {
  return [...new Set(links.flatMap(({ fields = [] }) => fields.map(({ name }) => name)))].join(', ');
}

function describeEnds(link: Link, steps: Step[]): string {
  const from = at(steps, link.from);
  const to = at(steps, link.to);
  if (link.kind === 'membership') return `${labelOf(from)} is in the group ${to.name}`;
  if (link.kind === 'sequence') return `${labelOf(to)} runs after ${labelOf(from)}`;
  if (link.fields) return `${labelOf(to)} reads ${fieldsOf([link])}, which ${labelOf(from)} assigns`;
  if (from === to) return `${labelOf(to)} needs itself`;
  return `${labelOf(to)} needs ${from.card.kind === 'group' ? 'the ' : ''}${labelOf(from)}`;
}

export function describeLink(link: Link, steps: Step[]): string {
  return describeEnds(link, steps) + (link.change ? ` (${link.change})` : '');
}

/** Arrows of a higher rank lie on top, and give their look to those that take the very same way. */
function rankOf(link: Link, isLit: boolean): number {
  return (isLit ? 4 : 0) + (link.isInCycle ? 2 : 0) + (link.isImplied ? 0 : 1);
}

interface DrawnArrow extends ArrowPath {
  /** The link of the highest rank. */
  index: number;
  rank: number;
  all: number[];
}

/** Names the hidden dependencies beside their heads. Those that end at one point share a label. */
function FieldLabels({ links, routes, emphasis, onLinks, drawn }: Props & { drawn: number[] }): VNode {
  const byHead = new Map<string, number[]>();
  for (const index of drawn.filter((one) => at(links, one).fields)) {
    const head = headOf(at(routes, index)).join();
    byHead.set(head, [...(byHead.get(head) ?? []), index]);
  }
  return (
    <>
      {[...byHead].map(([head, indexes]) => {
        const [x, y] = headOf(at(routes, at(indexes, 0)));
        const text = fieldsOf(indexes.map((index) => at(links, index)));
        const isDim = emphasis && !indexes.some((index) => emphasis.links.has(index));
        return (
          <text
            key={head}
            class={classes('field', isDim && 'dim')}
            x={x + 6}
            y={y - 3}
            onClick={() => onLinks(indexes)}
          >
            <title>{text}</title>
            {text.length > longestFieldLabel ? `${text.slice(0, longestFieldLabel - 1)}…` : text}
          </text>
        );
      })}
    </>
  );
}

export function Arrows(props: Props): VNode {
  const { steps, links, routes, area, scale, emphasis, isShown, onLinks } = props;
  const drawn = new Map<string, DrawnArrow>();
  routes.forEach((route, index) => {
    const path = isShown(index) ? pathOf(route, area) : undefined;
    if (!path) return;
    const rank = rankOf(at(links, index), emphasis?.links.has(index) ?? false);
    const arrow = drawn.get(path.line) ?? { ...path, index, rank, all: [] };
    if (rank > arrow.rank) Object.assign(arrow, { index, rank });
    arrow.all.push(index);
    drawn.set(path.line, arrow);
  });
  // A line that several arrows share stands for them all.
  const askAt = (event: MouseEvent & { currentTarget: SVGGElement }, { all }: DrawnArrow): void => {
    const corner = event.currentTarget.closest('.arrangement')?.getBoundingClientRect() ?? { left: 0, top: 0 };
    const point: [number, number] = [(event.clientX - corner.left) / scale, (event.clientY - corner.top) / scale];
    const distances = routes.map((route, index) => (isShown(index) ? distanceToRoute(route, point) : Infinity));
    const nearest = distances.reduce((a, b) => Math.min(a, b));
    onLinks(nearest > 8 ? all : distances.flatMap((distance, index) => (distance <= nearest + sameLine ? index : [])));
  };
  return (
    <svg class="arrows" aria-hidden="true">
      {[...drawn.values()]
        .sort((a, b) => a.rank - b.rank)
        .map((arrow) => {
          const { line, head, index, all } = arrow;
          const link = at(links, index);
          // One new arrow must not colour a line that it shares with old ones.
          const change = all.every((one) => at(links, one).change === link.change) && link.change;
          const light = emphasis && (emphasis.links.has(index) ? 'lit' : 'dim');
          const lines = all.slice(0, mostInTooltip).map((one) => describeLink(at(links, one), steps));
          if (all.length > mostInTooltip) lines.push(`and ${all.length - mostInTooltip} more`);
          return (
            <g
              key={all[0]}
              class={classes('arrow', link.kind, change, link.isImplied && 'implied', link.isInCycle && 'cycle', light)}
              onClick={(event) => askAt(event, arrow)}
            >
              <title>{lines.join('\n')}</title>
              <path class="reach" d={line} />
              <path class="line" d={line} />
              <path class="head" d={head} />
            </g>
          );
        })}
      <FieldLabels {...props} drawn={[...drawn.values()].flatMap(({ all }) => all)} />
    </svg>
  );
}
