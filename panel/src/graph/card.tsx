import type { VNode } from 'preact';
import { usePanel } from '../context';
import type { Box, Card as CardData } from '../data';
import { Icon } from '../parts/icon';
import { worstTone } from '../parts/problems';
import { SourceLink } from '../parts/source';
import { Badge, classesOf } from '../parts/status';
import type { Blocker } from '../results/data';
import { ResultBar, verdictOf } from '../results/run_banner';
import { tagsOf, type Step } from '../steps';
import { at, classes, counted, packageOf, withoutPackage } from '../text';

/** As in src/render/diagram/card_text.hpp. */
const wideCardWidth = 400;

export type OnBlocker = (blocker: Blocker) => void;

/** A name that may wrap before a capital or after an underscore or dot. */
export function Words({ text }: { text: string }): VNode {
  return (
    <>
      {text
        .split(/(?<=[_.])|(?<![A-Z])(?=[A-Z])/)
        .flatMap((word, index) => (index > 0 ? [<wbr key={index} />, word] : word))}
    </>
  );
}

export function describeGroup({ size = 0, folded }: CardData): string {
  if (size === 0) return 'no tests';
  if (!folded) return counted(size, 'test');
  return `${counted(size, 'test')}${folded === size ? '' : `, ${folded}`} in other classes`;
}

function Origin({ step }: { step: Step }): VNode {
  const { card, isInherited, method, place } = step;
  const shownClass = card.contextClass === undefined ? step.declaringClass : step.runningClass;
  const hasLine = place && method && shownClass === step.declaringClass;
  const origin = [step.declaringClass, method?.library].filter(Boolean).join(', in ');
  return (
    <span class="origin" title={`${isInherited ? 'Inherited from' : 'In'} ${origin}`}>
      {isInherited && <Icon name="inherited" />}
      <span class="clip">{[method?.library, withoutPackage(shownClass)].filter(Boolean).join(' · ')}</span>
      {hasLine && <span>:{place[1]}</span>}
    </span>
  );
}

function StatusLine({ step, onBlocker }: { step: Step; onBlocker: OnBlocker | undefined }): VNode {
  const { data } = usePanel().project;
  const { result, diagnostics } = step.card;
  const blocker = result?.blocker;
  const problems = diagnostics?.map((index) => at(data.diagnostics, index));
  return (
    <span class="status">
      {step.status && <Badge status={step.status} />}
      {blocker && (
        <a
          class="clip blocker"
          href="#"
          tabIndex={-1}
          onClick={(event) => {
            event.preventDefault();
            event.stopPropagation();
            onBlocker?.(blocker);
          }}
        >
          by {blocker.text}
        </a>
      )}
      {result?.remarks && <span class="clip figures">{result.remarks.join(' · ')}</span>}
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

function Tags({ step }: { step: Step }): VNode | null {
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

function ClassBody({ step }: { step: Step }): VNode {
  const { project } = usePanel();
  const { flow } = at(project.flows, step.card.flow ?? 0);
  return (
    <>
      <div class="name">
        <Words text={step.name} />
      </div>
      <div class="foot">
        <span class="origin">
          <span class="clip">{packageOf(step.runningClass)}</span>
        </span>
        <span class="status">
          {flow.run && <Badge status={verdictOf(project.data, flow.run)} />}
          <span class="figures">{counted(flow.tests, 'test')}</span>
          {flow.run && <ResultBar summary={flow.run} />}
        </span>
      </div>
    </>
  );
}

function Body({ step, onBlocker }: { step: Step; onBlocker: OnBlocker | undefined }): VNode {
  const { card, name, place } = step;
  if (card.kind === 'class') return <ClassBody step={step} />;
  if (card.kind === 'group')
    return (
      <>
        <div class="name clip">
          <Icon name="group" /> {name}
        </div>
        <div class="figures clip">group · {describeGroup(card)}</div>
      </>
    );
  const isConfig = card.kind === 'config';
  return (
    <>
      {isConfig && <span class="kind">{card.config}</span>}
      <div class={classes('name', isConfig && 'clip')}>
        {card.position && <span class="position">{card.position}</span>}
        <SourceLink place={place} isInCard>
          {isConfig ? name : <Words text={name} />}
        </SourceLink>
      </div>
      {card.description && !isConfig && (
        <div class="description">
          <p>{card.description}</p>
        </div>
      )}
      <Tags step={step} />
      <div class="foot">
        <Origin step={step} />
        <StatusLine step={step} onBlocker={onBlocker} />
      </div>
    </>
  );
}

interface Props {
  step: Step;
  box: Box;
  stretch: number;
  light: 'lit' | 'dim' | undefined;
  isSelected: boolean;
  isTabStop: boolean;
  onClick: (card: number) => void;
  onBlocker: OnBlocker | undefined;
}

export function Card({
  step,
  box: [x, y, width, height],
  stretch,
  light,
  isSelected,
  isTabStop,
  onClick,
  onBlocker,
}: Props): VNode {
  const { card, status } = step;
  const kinds = classes(
    'card',
    card.kind ?? 'test',
    width >= wideCardWidth && 'wide',
    step.isInherited && 'inherited',
    card.isContext && 'context',
    card.result && status?.state !== 'off' && 'has-result',
    status && classesOf(status),
    light,
  );
  return (
    <div
      class={kinds}
      style={{
        left: `${Math.round(x * stretch)}px`,
        top: `${y}px`,
        width: `${Math.round(width * stretch)}px`,
        height: `${height}px`,
      }}
      role="group"
      aria-label={[card.config ?? card.kind, step.name, status?.word].filter(Boolean).join(', ')}
      aria-current={isSelected || undefined}
      data-card={step.index}
      tabIndex={isTabStop ? 0 : -1}
      title={[step.name, card.result?.message ?? card.description].filter(Boolean).join('\n')}
      onClick={() => onClick(step.index)}
    >
      <Body step={step} onBlocker={onBlocker} />
    </div>
  );
}
