import type { VNode } from 'preact';
import { usePanel } from '../context';
import type { Box } from '../data';
import { Icon } from '../parts/icon';
import { SourceLink } from '../parts/source';
import { Badge } from '../parts/status';
import {
  BeyondLink,
  describeGroup,
  Origin,
  StatusLine,
  Tags,
  Words,
  wordsInName,
  type OnBlocker,
} from '../parts/step_parts';
import { stepAttributes, type StepViewProps } from '../parts/step_view';
import { verdictOf } from '../results/run_banner';
import type { Step } from '../steps';
import { at, classes, counted, packageOf } from '../text';
import { styleOfBox } from './backdrop';

/** As in src/render/diagram/card_text.hpp. */
const wideCardWidth = 300;
/** Below this scale, a card shows only its name. */
const farScale = 0.75;
/** The size in pixels that a name should have on the screen then. */
const legibleSize = 11.5;

/** The largest font, up to a legible one, in which the name fits its card. */
function farFontSize(name: string, [, , width, height]: Box, scale: number): number {
  const lengths = wordsInName(name).map((word) => word.length);
  // Names of very different sizes look restless, so a short one grows past two lines' worth only where it must.
  const largest = Math.min(legibleSize / scale, Math.max(16, 8.5 / scale), height - 4);
  for (let size = largest; size > legibleSize; size *= 0.94) {
    const letters = (width - 8) / (size * 0.58);
    let [lines, used] = [1, 0];
    for (const length of lengths)
      [lines, used] = used + length > letters ? [lines + 1, length] : [lines, used + length];
    if (lines * size <= height - 2 && Math.max(...lengths) <= letters) return size;
  }
  return legibleSize;
}

function ClassFoot({ step }: { step: Step }): VNode {
  const { project } = usePanel();
  const { flow, scope, hasTwin } = at(project.flows, step.card.flow ?? 0);
  const place = hasTwin ? scope.name : packageOf(step.shownClass);
  return (
    <div class="foot">
      <span class="origin" title={step.runningClass}>
        <span class="clip">{[counted(flow.tests, 'test'), place].filter(Boolean).join(' · ')}</span>
      </span>
      <span class="status">{flow.run && <Badge status={verdictOf(project.data, flow.run)} />}</span>
    </div>
  );
}

function Foot({ step, onBlocker }: { step: Step; onBlocker: OnBlocker | undefined }): VNode {
  const { card } = step;
  if (card.kind === 'class') return <ClassFoot step={step} />;
  return (
    <div class="foot">
      {card.position && <span class="position">{card.position}</span>}
      {card.config && <span class="kind">{card.config}</span>}
      <StatusLine step={step} onBlocker={onBlocker} isBrief />
      {card.kind === 'group' ? (
        <span class="origin">
          <Icon name="group" />
          <span class="clip">{card.size ? `group · ${describeGroup(card)}` : ''}</span>
        </span>
      ) : (
        <Origin step={step} />
      )}
    </div>
  );
}

interface Props {
  view: StepViewProps;
  step: Step;
  box: Box;
  scale: number;
  tabStop: number | undefined;
}

export function Card({ view, step, box, scale, tabStop }: Props): VNode {
  const { card, name, place, shownClass } = step;
  const isFar = scale < farScale;
  const kinds = classes(
    'card',
    isFar && 'far',
    box[2] >= wideCardWidth && 'wide',
    box[2] < 170 + 6 * shownClass.length && 'tight',
  );
  const title = (
    <div class="name" style={isFar ? { fontSize: `${farFontSize(name, box, scale)}px` } : undefined}>
      <SourceLink place={place} isInCard>
        <Words text={name} />
      </SourceLink>
    </div>
  );
  return (
    <div {...stepAttributes(view, step, tabStop, kinds)} style={styleOfBox(box)}>
      {!isFar && card.beyond && card.kind !== 'group' && (
        <div class="before">
          <Icon name="beyond" />
          <BeyondLink step={step} isInner />
        </div>
      )}
      {title}
      {!isFar && (
        <>
          {card.description && !card.config && (
            <div class="description">
              <p>{card.description}</p>
            </div>
          )}
          <Tags step={step} />
          <Foot step={step} onBlocker={view.onBlocker} />
        </>
      )}
    </div>
  );
}
