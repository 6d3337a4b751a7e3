// What a card and a row of the list both say about a step.

import type { VNode } from 'preact';
import { usePanel } from '../context';
import type { Card } from '../data';
import { findFlow } from '../project';
import type { Blocker } from '../results/data';
import { tagsOf, type Step } from '../steps';
import { at, counted, withoutPackage } from '../text';
import { Icon } from './icon';
import { worstTone } from './problems';
import { openSource, sourceUrlOf } from './source';
import { Badge } from './status';

export type OnBlocker = (blocker: Blocker) => void;

/** Splits a name before each capital and after each underscore or dot. */
export function wordsInName(text: string): string[] {
  return text.split(/(?<=[_.])|(?<![A-Z])(?=[A-Z])/);
}

/** A name that may wrap between its words. */
export function Words({ text }: { text: string }): VNode {
  return <>{wordsInName(text).flatMap((word, index) => (index > 0 ? [<wbr key={index} />, word] : word))}</>;
}

export function describeGroup({ size = 0, folded }: Card): string {
  if (size === 0) return 'no tests';
  if (!folded) return counted(size, 'test');
  return `${counted(size, 'test')}${folded === size ? '' : `, ${folded}`} in other classes`;
}

/** A link within a card or row, which takes the focus for it. */
function InnerLink({ kind, text, onClick }: { kind: string; text: string; onClick: () => void }): VNode {
  return (
    <a
      class={`clip ${kind}`}
      href="#"
      tabIndex={-1}
      title={text}
      onClick={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClick();
      }}
    >
      {text}
    </a>
  );
}

/** Leads to the nearest of the steps that have no card here: in its own flow if that is at hand, or else in its source. */
export function BeyondLink({ step, isInner }: { step: Step; isInner?: boolean }): VNode | null {
  const panel = usePanel();
  const { project, dispatch, host } = panel;
  const { beyond, kind, folded = 0 } = step.card;
  if (!beyond) return null;
  const className = at(project.data.classes, beyond.className);
  const method = beyond.method === undefined ? undefined : at(project.data.methods, beyond.method);
  const text = kind === 'group' ? beyond.text.replace(/^needs \S+ more/, counted(folded, 'test')) : beyond.text;
  const hasCard = findFlow(project, className)?.flow.cards.some((card) => card.method === beyond.method);
  const go = (): void => {
    if (hasCard) dispatch({ type: 'reveal', className, ...(method && { method: method.name }) });
    else openSource(panel, method?.at);
  };
  if (!hasCard && !(method?.at && (host.isEditor || sourceUrlOf(panel, method.at))))
    return (
      <span class="clip beyond" title={`${text}. Show ${withoutPackage(className)} too, to see them.`}>
        {text}
      </span>
    );
  if (isInner) return <InnerLink kind="beyond" text={text} onClick={go} />;
  return (
    <button class="link" onClick={go}>
      {text}
    </button>
  );
}

/** The class that declares the step, and its line. The flow's own class is in the title already. */
export function Origin({ step }: { step: Step }): VNode {
  const { card, isInherited, method, place, shownClass } = step;
  const hasLine = place && method && !(isInherited && card.contextClass !== undefined);
  const origin = [step.declaringClass, method?.library].filter(Boolean).join(', in ');
  return (
    <span class="origin" title={`${isInherited ? 'Inherited from' : 'In'} ${origin}`}>
      {isInherited && <Icon name="inherited" />}
      <span class="clip">{[method?.library, shownClass].filter(Boolean).join(' · ')}</span>
      {hasLine && <span>:{place[1]}</span>}
    </span>
  );
}

interface StatusProps {
  step: Step;
  onBlocker: OnBlocker | undefined;
  /** A card has room for a blocker's method, but not for its class. */
  isBrief?: boolean;
}

export function StatusLine({ step, onBlocker, isBrief }: StatusProps): VNode {
  const { data } = usePanel().project;
  const { result, diagnostics } = step.card;
  const blocker = result?.blocker;
  const problems = diagnostics?.map((index) => at(data.diagnostics, index));
  const figures = result?.remarks?.join(' · ');
  return (
    <span class="status">
      {step.status && <Badge status={step.status} />}
      {blocker && (
        <InnerLink
          kind="blocker"
          text={`by ${isBrief ? blocker.method : blocker.text}`}
          onClick={() => onBlocker?.(blocker)}
        />
      )}
      {figures && (
        <span class="clip figures" title={figures}>
          {figures}
        </span>
      )}
      {result?.staleness && (
        <span class="mark tone-warning" role="img" aria-label="Out of date" title={`Out of date: ${result.staleness}`}>
          <Icon name="clock" />
        </span>
      )}
      {problems && (
        <span
          class={`mark tone-${worstTone(problems)}`}
          role="img"
          aria-label={counted(problems.length, 'problem')}
          title={problems[0]?.message}
        >
          <Icon name={worstTone(problems) === 'muted' ? 'info' : 'warning'} />
        </span>
      )}
    </span>
  );
}

export function Tags({ step }: { step: Step }): VNode | null {
  const tags = tagsOf(step);
  if (tags.length === 0) return null;
  return (
    <div class="tags">
      {tags.map((tag) => (
        <span key={tag} class="tag clip" title={tag}>
          {tag}
        </span>
      ))}
    </div>
  );
}
