import type { VNode } from 'preact';
import type { Link, Route } from '../data';
import type { Step } from '../steps';
import { at, classes } from '../text';
import type { Emphasis } from './emphasis';
import { pathOf, type ArrowPath, type Range } from './paths';

interface Props {
  steps: Step[];
  links: Link[];
  routes: Route[];
  stretch: number;
  range: Range;
  emphasis: Emphasis | undefined;
  onLink: ((link: number) => void) | undefined;
}

export function describeLink(link: Link, steps: Step[]): string {
  const from = at(steps, link.from);
  const to = at(steps, link.to);
  if (to.card.kind === 'group') return `${from.name} is in the group ${to.name}`;
  if (link.isSequence) return `${to.name} runs after ${from.name}`;
  return `${to.name} needs ${from.card.kind === 'group' ? 'the group ' : ''}${from.name}`;
}

/** Of arrows that run along one line, the one of the highest rank is drawn. */
function rankOf(link: Link, isLit: boolean): number {
  return (isLit ? 4 : 0) + (link.isInCycle ? 2 : 0) + (link.isImplied ? 0 : 1);
}

export function Arrows({ steps, links, routes, stretch, range, emphasis, onLink }: Props): VNode {
  const shown = new Map<string, ArrowPath & { index: number; rank: number }>();
  routes.forEach((route, index) => {
    const path = pathOf(route, stretch, range);
    if (!path) return;
    const rank = rankOf(at(links, index), emphasis?.links.has(index) ?? false);
    if (rank > (shown.get(path.line)?.rank ?? -1)) shown.set(path.line, { ...path, index, rank });
  });
  return (
    <svg class="arrows" aria-hidden="true">
      {[...shown.values()]
        .sort((a, b) => a.rank - b.rank)
        .map(({ line, head, index }) => {
          const link = at(links, index);
          const light = emphasis && (emphasis.links.has(index) ? 'lit' : 'dim');
          const kinds = classes(
            'arrow',
            link.isSequence && 'sequence',
            link.isImplied && 'implied',
            link.isInCycle && 'cycle',
            light,
          );
          return (
            <g key={index} class={kinds} onClick={() => onLink?.(index)}>
              <title>{describeLink(link, steps)}</title>
              <path class="reach" d={line} />
              <path class="line" d={line} />
              {head && <path class="head" d={head} />}
            </g>
          );
        })}
    </svg>
  );
}
