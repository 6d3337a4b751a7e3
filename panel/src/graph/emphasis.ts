import type { Link } from '../data';

/** The cards and links that stand out. All others are dimmed. */
export interface Emphasis {
  cards: ReadonlySet<number>;
  links: ReadonlySet<number>;
}

/** Sequences are no dependencies, and are not followed. */
function follow(links: Link[], start: number, near: 'from' | 'to'): Emphasis {
  const linksAt: (number[] | undefined)[] = [];
  links.forEach((link, index) => {
    if (link.kind !== 'sequence') (linksAt[link[near]] ??= []).push(index);
  });
  const cards = new Set([start]);
  const followed = new Set<number>();
  for (const card of cards)
    for (const index of linksAt[card] ?? []) {
      followed.add(index);
      cards.add(links[index]?.[near === 'from' ? 'to' : 'from'] ?? card);
    }
  return { cards, links: followed };
}

/** All that a card needs, and all that needs it. */
export function dependencyChainOf(links: Link[], card: number): Emphasis {
  const before = follow(links, card, 'to');
  const after = follow(links, card, 'from');
  return { cards: new Set([...before.cards, ...after.cards]), links: new Set([...before.links, ...after.links]) };
}

/** The cards, with the groups and the direct links between them. */
export function emphasisOn(wanted: readonly number[], links: Link[], isGroup: (card: number) => boolean): Emphasis {
  const cards = new Set(wanted);
  const entered = new Set(links.filter(({ from, to }) => cards.has(from) && isGroup(to)).map(({ to }) => to));
  for (const { from, to } of links) if (entered.has(from) && cards.has(to)) cards.add(from);
  const between = links.flatMap(({ from, to, isImplied }, index) =>
    cards.has(from) && cards.has(to) && !isImplied ? [index] : [],
  );
  return { cards, links: new Set(between) };
}
