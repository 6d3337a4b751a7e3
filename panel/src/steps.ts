import type { Card, Diagram, Method, Place, StepState } from './data';
import type { FlowEntry, Project } from './project';
import { at } from './text';

/** A result's state, or else what the source says about the step. */
export type Status = StepState | 'enabled' | 'off' | 'missing';

/** A card with its indexes looked up. */
export interface Step {
  index: number;
  /** Names it in the URL and in saved state. */
  key: string;
  /** `class::method`; empty for a group or class. */
  id: string;
  name: string;
  card: Card;
  method: Method | undefined;
  runningClass: string;
  declaringClass: string;
  isInherited: boolean;
  place: Place | undefined;
  status: Status | undefined;
  statusWord: string;
}

function statusOf(card: Card, hasRun: boolean): Status | undefined {
  if (card.result) return card.result.state;
  if (card.kind === 'stub') return card.whyNotRun === 'unknown' ? 'off' : 'missing';
  if (card.whyNotRun) return 'off';
  if (card.kind) return undefined;
  return hasRun ? 'not run' : 'enabled';
}

export function stepsOf(project: Project, diagram: Diagram, entry?: FlowEntry): Step[] {
  const { data } = project;
  return diagram.cards.map((card, index) => {
    const method = card.method === undefined ? undefined : at(data.methods, card.method);
    const name = method?.name ?? card.name ?? '';
    const flowClass = card.flow === undefined ? entry?.className : at(project.flows, card.flow).className;
    const ownClass = card.contextClass === undefined ? flowClass : at(data.classes, card.contextClass);
    const runningClass = card.kind === 'group' ? '' : (ownClass ?? '');
    const declaringClass = method ? at(data.classes, method.owner) : runningClass;
    const id = entry && runningClass ? `${runningClass}::${name}` : '';
    const ownKey = card.contextClass === undefined ? name : id;
    const status = statusOf(card, data.run !== undefined);
    return {
      index,
      key: entry ? (id ? ownKey : `group:${name}`) : String(index),
      id,
      name,
      card,
      method,
      runningClass,
      declaringClass,
      isInherited: declaringClass !== runningClass,
      place: method?.at ?? card.at,
      status,
      statusWord: card.result?.state ?? card.whyNotRun ?? status ?? '',
    };
  });
}

export function tagsOf({ method, card }: Step): string[] {
  const calls = method?.callsSuper && `Calls super.${method.callsSuper.join(', super.')}`;
  const params = card.params && `Params: ${card.params.join(', ')}`;
  return [calls, params].filter((tag) => tag !== undefined);
}

export function searchTextOf({ name, runningClass, declaringClass, card }: Step): string {
  return [name, runningClass, declaringClass, card.description, ...(card.groups ?? [])].join('\n');
}
