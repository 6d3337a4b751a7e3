import type { ComponentChildren, VNode } from 'preact';
import { usePanel } from '../context';
import type { PanelData, Status } from '../data';
import { Icon } from '../parts/icon';
import { classesOf } from '../parts/status';
import { at, counted } from '../text';
import { CausesBanner, IncompleteBanner } from './causes';
import { isSameCause, useRunChoice } from './chosen_run';
import type { Summary } from './data';

export function verdictOf({ statuses }: PanelData, summary: Summary): Status {
  return at(statuses, summary.verdict);
}

/** The summary's text always stands beside it. */
export function ResultBar({ summary }: { summary: Summary }): VNode {
  const { statuses } = usePanel().project.data;
  return (
    <span class="bar" aria-hidden="true">
      {summary.counts.map(([status, count]) => (
        <span key={status} class={classesOf(at(statuses, status))} style={{ flexGrow: count }} />
      ))}
    </span>
  );
}

function ContextChooser({ summary: { contexts = [] } }: { summary: Summary }): VNode | null {
  const { data } = usePanel().project;
  const { context: chosen, chooseContext } = useRunChoice();
  const choices = contexts.map((one) => ({ context: one.context, word: verdictOf(data, one).word }));
  if (chosen !== undefined && !choices.some(({ context }) => context === chosen))
    choices.push({ context: chosen, word: 'not run' });
  if (choices.length < 2 && chosen === undefined) return null;
  return (
    <select
      aria-label="Context"
      value={chosen ?? ''}
      onChange={(event) => chooseContext(event.currentTarget.value || undefined)}
    >
      <option value="">All contexts</option>
      {choices.map(({ context, word }) => (
        <option key={context} value={context}>
          {context}: {word}
        </option>
      ))}
    </select>
  );
}

/** The verdict of a flow or of the whole run, above what the cards cannot show of it. */
export function RunBanner({ summary, children }: { summary: Summary; children?: ComponentChildren }): VNode {
  const { data } = usePanel().project;
  const { cause: wanted } = useRunChoice();
  const verdict = verdictOf(data, summary);
  const caveats = [
    summary.outOfDate && `${counted(summary.outOfDate, 'result')} out of date`,
    summary.unmatchedRows && `${counted(summary.unmatchedRows, 'row')} without a test`,
  ].filter(Boolean);
  // A lone flow has no list above it that would tell of the whole run.
  const isAlone = data.flows.length === 1;
  const whole = summary === data.run ? undefined : data.run;
  const others = whole?.causes?.filter((cause) => isAlone || isSameCause(cause, wanted)) ?? [];
  return (
    <>
      <div class="run">
        <div class={`run-line ${classesOf(verdict)}`}>
          <Icon name={verdict.state} />
          <p class="grow">
            {summary.text}
            {caveats.length > 0 && <span class="muted"> · {caveats.join(' · ')}</span>}
            {summary.rows && <span class="rows muted">{summary.rows}</span>}
          </p>
          <ContextChooser summary={summary} />
          {children}
        </div>
        <ResultBar summary={summary} />
      </div>
      <CausesBanner causes={[...(summary.causes ?? []), ...others]} />
      <IncompleteBanner reasons={summary.whyIncomplete ?? []} errors={data.run?.errors ?? []} />
    </>
  );
}
