import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePanel } from '../context';
import type { Summary, Tone } from '../data';
import { counted } from '../text';
import { Icon, type IconName } from './icon';
import { ResultBar, classesOf, verdictOf } from './status';

interface Props {
  tone: Tone;
  icon: IconName;
  text: string;
  /** Given together, by a parent that ties something else to the banner. */
  isOpen?: boolean;
  onToggle?: () => void;
  children: ComponentChildren;
}

/** One line, which opens to say more. */
export function Banner({ tone, icon, text, children, ...parent }: Props): VNode {
  const [ownIsOpen, setOpen] = useState(false);
  const isOpen = parent.isOpen ?? ownIsOpen;
  return (
    <div class={`banner tone-${tone}`}>
      <button class="banner-line" aria-expanded={isOpen} onClick={parent.onToggle ?? (() => setOpen(!isOpen))}>
        <Icon name={icon} />
        <span class="clip grow">{text}</span>
        <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {isOpen && (
        <div class="banner-body" tabIndex={0}>
          {children}
        </div>
      )}
    </div>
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
