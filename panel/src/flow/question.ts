// What the user asked about in a diagram, and what stands out because of it.

import { useMemo, useState } from 'preact/hooks';
import { usePanel } from '../context';
import type { Flow, Link } from '../data';
import { dependencyChainOf, emphasisOn, type Emphasis } from '../graph/emphasis';
import type { Step } from '../steps';
import { at } from '../text';

/** The steps that a banner picks out. */
export type Highlight = 'parallelLayers' | 'cycles' | 'slowestChain';

type Topic = Highlight | 'about';

export interface Question {
  step: Step | undefined;
  topic: Topic | undefined;
  highlighted: number[] | undefined;
  links: number[];
  emphasis: Emphasis | undefined;
  select: (card: number | undefined) => void;
  /** Asking again takes it back. */
  ask: (topic: Topic) => void;
  askLinks: (links: number[]) => void;
}

/** One thing is asked at a time. Arrows are kept by the keys of their ends, which outlast new data. */
export function useQuestion(steps: Step[], links: Link[], stepKey: string | undefined, flow?: Flow): Question {
  const { dispatch } = usePanel();
  const [last, setLast] = useState<Topic | Set<string>>();
  const step = steps.find(({ key }) => key === stepKey);
  const asked = step ? undefined : last;
  const topic = typeof asked === 'string' ? asked : undefined;
  const keyOf = ({ from, to }: Link): string => `${at(steps, from).key} ${at(steps, to).key}`;
  const askedLinks = useMemo(
    () => (asked instanceof Set ? links.flatMap((link, index) => (asked.has(keyOf(link)) ? index : [])) : []),
    [asked, links],
  );
  const highlighted = useMemo(() => (topic && topic !== 'about' ? flow?.[topic]?.flat() : undefined), [flow, topic]);
  const emphasis = useMemo((): Emphasis | undefined => {
    if (askedLinks.length > 0) {
      const ends = askedLinks.flatMap((index) => [at(links, index).from, at(links, index).to]);
      return { cards: new Set(ends), links: new Set(askedLinks) };
    }
    const isGroup = (card: number): boolean => at(steps, card).card.kind === 'group';
    if (highlighted) return emphasisOn(highlighted, topic === 'parallelLayers' ? [] : links, isGroup);
    const chain = step && dependencyChainOf(links, step.index);
    return chain?.links.size ? chain : undefined;
  }, [links, step?.index, askedLinks, highlighted]);

  const change = (question: typeof last, card?: number): void => {
    setLast(question);
    dispatch({ type: 'select', step: card === undefined ? undefined : at(steps, card).key });
  };
  return {
    step,
    topic,
    highlighted,
    links: askedLinks,
    emphasis,
    select: (card) => change(undefined, card),
    ask: (wanted) => change(topic === wanted ? undefined : wanted),
    askLinks: (indexes) => change(new Set(indexes.map((index) => keyOf(at(links, index))))),
  };
}
