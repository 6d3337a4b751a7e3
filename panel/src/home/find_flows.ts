// Searches and filters the list of flows.

import type { Filter } from '../bridge';
import { worstTone } from '../parts/problems';
import type { FlowEntry, Project } from '../project';
import { verdictOf } from '../results/run_banner';
import { abridged, at, searchable, wordsOf } from '../text';

/** A flow, with the step that the search found in it if the class's name does not match. */
export interface Hit {
  entry: FlowEntry;
  step?: string | undefined;
}

/** What the filter of each kind offers a flow under. */
export const facets = {
  module: ({ scope }: FlowEntry): string[] => [scope.module],

  /** The `<test>` of a suite file that was named, or else the suite files of each task that runs it. */
  suite({ scope, flow: { tasks = 0 } }: FlowEntry): string[] {
    if (scope.suiteFile) return [scope.suiteFile, `${scope.suiteFile} · ${scope.name}`];
    const suites = scope.suitesOfTasks?.filter((files, task) => files.length > 0 && task < 32 && (tasks >>> task) & 1);
    return suites?.map((files) => abridged(files, ', ', 3)) ?? [];
  },

  status({ flow, problems }: FlowEntry, { data }: Project): string[] {
    const results = flow.run?.counts.map(([status]) => at(data.statuses, status).word) ?? [];
    // One test that passed does not make a flow that passed.
    const verdict = flow.run && verdictOf(data, flow.run);
    return [
      ...results.filter((word) => word !== 'passed'),
      verdict?.word,
      ...problems.map(({ severity }) => `has ${severity}s`),
      ...(flow.changes?.map(({ word }) => word) ?? []),
      flow.whyLeftOut && 'never run',
      flow.links && 'has dependencies',
    ].filter((word): word is string => Boolean(word));
  },
};

/** Failures and losses first, then errors, then flows that have arrows. */
export function urgencyOf({ data }: Project, { flow, problems }: FlowEntry): number {
  const verdict = flow.run && verdictOf(data, flow.run).state;
  if (verdict === 'failed' || flow.changes?.some(({ sign }) => sign === '-')) return 0;
  if (verdict === 'blocked') return 1;
  if (worstTone(problems) === 'failed') return 2;
  return flow.links ? 3 : 4;
}

/** In `Class.step`, part of either name is enough, and a base class counts. A step that is named in full is preferred. */
function findStep({ data }: Project, { flow, className }: FlowEntry, words: string[]): string | undefined {
  const found = flow.cards.flatMap(({ method, isContext }) => {
    if (method === undefined || isContext) return [];
    const { name, owner } = at(data.methods, method);
    const [running, declaring, own] = [className, at(data.classes, owner), name].map(searchable) as [
      string,
      string,
      string,
    ];
    const isNamedBy = (word: string): boolean => {
      const dot = word.lastIndexOf('.');
      const hasClass = dot > 0 && [running, declaring].some((one) => one.includes(word.slice(0, dot)));
      return running.includes(word) || own.includes(hasClass ? word.slice(dot + 1) : word);
    };
    return words.every(isNamedBy) ? name : [];
  });
  return found.find((name) => `.${words.at(-1) ?? ''}`.endsWith(`.${searchable(name)}`)) ?? found[0];
}

export function findFlows(project: Project, flows: FlowEntry[], { query, module, suite, statuses }: Filter): Hit[] {
  const words = wordsOf(query);
  const has = (values: string[], wanted: string | undefined): boolean => !wanted || values.includes(wanted);
  const byClass: Hit[] = [];
  const byStep: Hit[] = [];
  for (const entry of flows) {
    if (!has(facets.module(entry), module) || !has(facets.suite(entry), suite)) continue;
    if (!has(facets.status(entry, project), statuses?.[0])) continue;
    const text = searchable(`${entry.className} ${entry.scope.name}`);
    if (words.every((word) => text.includes(word))) {
      byClass.push({ entry });
      continue;
    }
    const step = findStep(project, entry, words);
    if (step) byStep.push({ entry, step });
  }
  return [...byClass, ...byStep];
}
