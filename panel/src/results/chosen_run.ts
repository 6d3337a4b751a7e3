// What the reader has chosen of the last run: a context to see it in, and a failure without a card.

import { createContext } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import type { Card, PanelData } from '../data';
import { projectOf, type Project } from '../project';
import type { Blocker, Cause, Summary } from './data';

export interface RunChoice {
  /** Undefined for the worst of all contexts. */
  context: string | undefined;
  chooseContext: (context: string | undefined) => void;
  /** A new object each time that a link leads to it. */
  cause: Blocker | undefined;
  showCause: (cause: Blocker | undefined) => void;
}

export const RunChoiceContext = createContext<RunChoice | undefined>(undefined);

export function useRunChoice(): RunChoice {
  const choice = useContext(RunChoiceContext);
  if (!choice) throw new Error('This part of the panel needs a run');
  return choice;
}

export function isSameCause(one: Blocker, other: Blocker | undefined): boolean {
  return one.className === other?.className && one.method === other.method;
}

/** Whether one of the summaries lists the blocker among its failures without a card. */
export function hasNoCard(blocker: Blocker, ...summaries: (Summary | undefined)[]): boolean {
  return summaries.some((summary) => summary?.causes?.some((cause) => isSameCause(cause, blocker)));
}

/** What ran in one context only, with nothing to choose from, stays as it is. */
function dataIn(data: PanelData, context: string): PanelData {
  const statuses = [...data.statuses, { state: 'notRun', tone: 'muted', word: 'not run here' } as const];
  const notRun = statuses.length - 1;
  const happenedHere = ({ contexts }: Cause): boolean => contexts?.includes(context) ?? true;
  const summaryIn = (summary: Summary): Summary => {
    const { contexts, causes = [], errors = [] } = summary;
    if (!contexts) return summary;
    const own = contexts.find((one) => one.context === context);
    const totals = own ?? { text: `no results in ${context}`, verdict: notRun, counts: [] };
    return { ...totals, contexts, causes: causes.filter(happenedHere), errors };
  };
  const cardIn = (card: Card): Card => {
    const { result, ...rest } = card;
    const own = result?.contexts?.find((one) => one.context === context);
    if (own) return { ...rest, status: own.status, result: own };
    if (!result?.contexts && (result?.context ?? context) === context) return card;
    if (!card.config) return { ...rest, status: notRun };
    // Set-up that did not fail has no status.
    delete rest.status;
    return rest;
  };
  const flows = data.flows.map((flow) => ({
    ...flow,
    cards: flow.cards.map(cardIn),
    ...(flow.run && { run: summaryIn(flow.run) }),
  }));
  return { ...data, statuses, flows, ...(data.run && { run: summaryIn(data.run) }) };
}

/** The project with the results of the chosen context in place of the worst of all. */
export function useChosenRun(whole: Project | undefined): [Project | undefined, RunChoice] {
  const [wanted, chooseContext] = useState<string | undefined>(undefined);
  const [cause, showCause] = useState<Blocker | undefined>(undefined);
  const context = whole?.data.run?.contexts?.find((one) => one.context === wanted)?.context;
  const project = useMemo(
    () => (whole && context !== undefined ? projectOf(dataIn(whole.data, context)) : whole),
    [whole, context],
  );
  return [project, useMemo(() => ({ context, chooseContext, cause, showCause }), [context, cause])];
}
