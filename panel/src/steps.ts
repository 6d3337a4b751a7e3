import { statusOfChanges } from './changes/status';
import type { Card, Diagram, Method, Place, Status } from './data';
import type { FlowEntry, Project } from './project';
import type { Blocker } from './results/data';
import { at, distinctNames } from './text';

export const leftOutAdvice =
  'No task, profile or suite of the build runs this. “autoflowview suites” lists what each of them runs.';

/** A card with its indexes looked up. */
export interface Step {
  index: number;
  /** Names it in the URL and in saved state. No two cards of a diagram share one. */
  key: string;
  /** `class::method`; empty for a group or class. */
  id: string;
  name: string;
  card: Card;
  method: Method | undefined;
  runningClass: string;
  declaringClass: string;
  isInherited: boolean;
  /** The class that its card names, told apart from the flow's others; empty for the flow's own. */
  shownClass: string;
  place: Place | undefined;
  /** Where a click leads. A step from a jar has no source, so it leads to the class that inherits it. */
  destination: Place | undefined;
  status: Status | undefined;
}

/**
 * Where a method has several cards, its test keeps the plain key, or else its first card does. That is the card which
 * a link to the method leads to. The others add their annotation.
 */
function withUniqueKeys(steps: Step[]): Step[] {
  const taken = new Set(steps.filter(({ card }) => !card.config).map(({ key }) => key));
  return steps.map((step) => {
    if (!step.card.config) return step;
    if (taken.has(step.key)) return { ...step, key: step.key + step.card.config };
    taken.add(step.key);
    return step;
  });
}

export function stepsOf(project: Project, diagram: Diagram, entry?: FlowEntry): Step[] {
  const { data } = project;
  const steps = diagram.cards.map((card, index): Step => {
    const method = card.method === undefined ? undefined : at(data.methods, card.method);
    const name = method?.name ?? card.name ?? '';
    const flowClass = card.flow === undefined ? entry?.className : at(project.flows, card.flow).className;
    const ownClass = card.contextClass === undefined ? flowClass : at(data.classes, card.contextClass);
    const runningClass = card.kind === 'group' ? '' : (ownClass ?? '');
    const declaringClass = method ? at(data.classes, method.owner) : runningClass;
    const id = entry && runningClass ? `${runningClass}::${name}` : '';
    const ownKey = card.contextClass === undefined ? name : id;
    const place = method?.at ?? card.at;
    return {
      index,
      key: entry ? (id ? ownKey : `group:${name}`) : `${name}@${index}`,
      id,
      name,
      card,
      method,
      runningClass,
      declaringClass,
      isInherited: declaringClass !== runningClass,
      shownClass: card.contextClass === undefined ? declaringClass : runningClass,
      place,
      destination: place ?? (method && card.contextClass === undefined ? entry?.flow.at : undefined),
      status: statusOfChanges(card.changes) ?? (card.status === undefined ? undefined : at(data.statuses, card.status)),
    };
  });
  const names = distinctNames([entry?.className ?? '', ...steps.map(({ shownClass }) => shownClass)]);
  for (const step of steps)
    step.shownClass = step.shownClass === entry?.className ? '' : (names.get(step.shownClass) ?? '');
  return withUniqueKeys(steps);
}

/** The card on which a blocker's failure shows, if this flow has one. */
export function findBlocker(steps: Step[], { className, method }: Blocker): Step | undefined {
  const cards = steps.filter(({ runningClass, name }) => runningClass === className && name === method);
  return cards.find(({ status }) => status?.state === 'failed') ?? cards[0];
}

export function tagsOf({ method, card }: Step): string[] {
  const reads = card.reads && `Reads ${card.reads.join('; ')}`;
  const calls = method?.callsSuper && `Calls super.${method.callsSuper.join(', super.')}`;
  const params = card.params && `Params: ${card.params.join(', ')}`;
  const overloads = !card.config && card.overloads && `${card.overloads.length + 1} overloads`;
  return [reads, calls, params, overloads].filter((tag) => typeof tag === 'string');
}

/** Its name in a sentence: with its class if that is not the flow's. */
export function labelOf({ name, card, shownClass }: Step): string {
  if (card.kind === 'group') return `group ${name}`;
  return card.contextClass === undefined ? name : `${shownClass}.${name}`;
}
