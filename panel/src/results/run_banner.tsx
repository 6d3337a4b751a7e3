import type { ComponentChildren, VNode } from 'preact';
import { usePanel } from '../context';
import type { PanelData, Status } from '../data';
import { Icon } from '../parts/icon';
import { classesOf } from '../parts/status';
import { at, counted } from '../text';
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

export function RunBanner({ summary, children }: { summary: Summary; children?: ComponentChildren }): VNode {
  const verdict = verdictOf(usePanel().project.data, summary);
  const caveats = [
    summary.outOfDate && `${counted(summary.outOfDate, 'result')} out of date`,
    summary.unmatchedRows && `${counted(summary.unmatchedRows, 'row')} without a test`,
    summary.isIncomplete && 'some reports were not read in full',
  ].filter(Boolean);
  return (
    <div class="run">
      <div class={`run-line ${classesOf(verdict)}`}>
        <Icon name={verdict.state} />
        <p class="grow">
          {summary.text}
          {caveats.length > 0 && <span class="muted"> · {caveats.join(' · ')}</span>}
        </p>
        {children}
      </div>
      <ResultBar summary={summary} />
    </div>
  );
}
