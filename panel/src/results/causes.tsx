// What the cards cannot show of a run: failures that have none, and why it is incomplete.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Banner } from '../parts/banner';
import { at, counted } from '../text';
import { isSameCause, useRunChoice } from './chosen_run';
import type { Cause, Problem } from './data';
import { ProblemList, ProblemText } from './problem_list';

const mostCauses = 50;

const firstLineOf = ({ message = '' }: Problem): string => message.split('\n', 1).join('');

export function CausesBanner({ causes }: { causes: Cause[] }): VNode | null {
  const { cause: wanted, showCause } = useRunChoice();
  const [isOpened, setOpened] = useState(false);
  const sought = causes.find((cause) => isSameCause(cause, wanted));
  const soughtElement = useRef<HTMLDivElement>(null);
  useEffect(() => soughtElement.current?.focus(), [wanted]);
  if (causes.length === 0) return null;

  const ordered = sought ? [sought, ...causes.filter((cause) => cause !== sought)] : causes;
  const first = at(ordered, 0);
  const isOpen = isOpened || sought !== undefined;
  const toggle = (): void => {
    setOpened(!isOpen);
    showCause(undefined);
  };
  const title = causes.length === 1 ? `${first.text} failed` : `${counted(causes.length, 'failure')} without a card`;
  return (
    <Banner tone="failed" icon="failed" text={`${title}: ${firstLineOf(first)}`} isOpen={isOpen} onToggle={toggle}>
      {ordered.slice(0, mostCauses).map((cause, index) => (
        <div key={index} class="outcome" tabIndex={-1} ref={cause === sought ? soughtElement : null}>
          <p>
            <b>{cause.text}</b>{' '}
            <span class="muted">{[cause.contexts?.join(', '), cause.staleness].filter(Boolean).join(' · ')}</span>
          </p>
          <ProblemList problems={cause} />
        </div>
      ))}
      {causes.length > mostCauses && <p>and {causes.length - mostCauses} more</p>}
    </Banner>
  );
}

export function IncompleteBanner({ reasons, errors }: { reasons: string[]; errors: Problem[] }): VNode | null {
  if (reasons.length === 0) return null;
  const [error] = errors;
  return (
    <Banner tone="warning" icon="warning" text={`Incomplete: ${error ? firstLineOf(error) : at(reasons, 0)}`}>
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {errors.map((problem, index) => (
        <div key={index} class="outcome">
          <ProblemText {...problem} />
        </div>
      ))}
    </Banner>
  );
}
