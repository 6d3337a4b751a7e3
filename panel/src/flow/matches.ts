// Finds the steps of a flow that a search asks for.

import type { Filter } from '../bridge';
import type { Step } from '../steps';
import { searchable, wordsOf } from '../text';

/**
 * The cards that pass; nothing if the filter asks for nothing. A word of the flow's own class or package would find
 * every card through its class or the class's groups, so it counts only in what is a step's own.
 */
export function matchesOf(steps: Step[], className: string, filter: Filter): number[] | undefined {
  const { statuses = [], declaringClass } = filter;
  const words = wordsOf(filter.query);
  if (words.length === 0 && statuses.length === 0 && !declaringClass) return undefined;
  const ownName = searchable(`${className}.`);
  const tests = steps.filter(({ card }) => !card.kind && !card.isContext);
  const sharedGroups = tests[0]?.card.groups?.filter((group) =>
    tests.every(({ card }) => card.groups?.includes(group)),
  );
  const hasWords = ({ name, card, runningClass, declaringClass: owner }: Step): boolean => {
    const groups = card.groups ?? [];
    const ownGroups = groups.filter((group) => !sharedGroups?.includes(group));
    const own = searchable([name, card.description, ...ownGroups].join('\n'));
    const around = searchable([`${runningClass}.${name}`, `${owner}.${name}`, ...groups].join('\n'));
    return words.every((word) => own.includes(word) || (!ownName.includes(word) && around.includes(word)));
  };
  return steps
    .filter(({ status }) => statuses.length === 0 || statuses.some((word) => word === status?.word))
    .filter((step) => (!declaringClass || step.declaringClass === declaringClass) && hasWords(step))
    .map(({ index }) => index);
}
