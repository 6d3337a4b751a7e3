import type { VNode } from 'preact';
import { Badge, classesOf } from '../parts/status';
import { leftOutAdvice, type Step } from '../steps';
import type { Blocker } from './data';
import { ProblemList } from './problem_list';

export function Outcome({ step, onBlocker }: { step: Step; onBlocker: (blocker: Blocker) => void }): VNode | null {
  const { status, card } = step;
  if (!status || status.state === 'enabled') return null;
  const { remarks = [], staleness, blocker, byContext } = card.result ?? {};
  return (
    <div class={`outcome ${classesOf(status)}`}>
      <p class="status">
        <Badge status={status} />
        {blocker && (
          <button class="link" onClick={() => onBlocker(blocker)}>
            by {blocker.text}
          </button>
        )}
        <span class="muted">{[...remarks, staleness].filter(Boolean).join(' · ')}</span>
      </p>
      {byContext && <p class="muted">{byContext}</p>}
      {status.state === 'leftOut' && <p class="muted">{leftOutAdvice}</p>}
      {card.result && status.state !== 'blocked' && <ProblemList problems={card.result} />}
    </div>
  );
}
