import type { VNode } from 'preact';
import { ChangeList } from '../changes/changes';
import { usePanel } from '../context';
import type { Link } from '../data';
import { fieldsOf } from '../graph/arrows';
import { Problems } from '../parts/problems';
import { PlaceLink, Quote } from '../parts/source';
import { BeyondLink, describeGroup, Words, type OnBlocker } from '../parts/step_parts';
import { findFlow, type FlowEntry } from '../project';
import { HistoryStrip } from '../results/history_strip';
import { Outcome } from '../results/outcome';
import type { State } from '../state';
import { labelOf, type Step } from '../steps';
import { at } from '../text';
import { Fact } from './details';
import { CopyRunCommand, RunButtons } from './run_buttons';

const mostNeighbours = 30;

interface Props {
  step: Step;
  steps: Step[];
  entry: FlowEntry;
  contexts: State['contexts'];
  onSelect: (card: number) => void;
  onLinks: (links: number[]) => void;
  onBlocker: OnBlocker;
}

/** The steps at the far ends of some of the step's arrows, each with a way to the arrow itself. */
function neighbours(
  { step, steps, entry, onSelect, onLinks }: Props,
  near: 'from' | 'to',
  isSequence: boolean,
): VNode | undefined {
  const found = [...(entry.flow.links ?? []).entries()].filter(
    ([, link]) => link[near] === step.index && (link.kind === 'sequence') === isSequence,
  );
  if (found.length === 0) return undefined;
  const item = ([index, link]: [number, Link]): VNode => {
    const other = at(steps, near === 'to' ? link.from : link.to);
    return (
      <li key={index}>
        <button class="link" onClick={() => onSelect(other.index)}>
          <Words text={other === step ? 'itself' : labelOf(other)} />
        </button>
        {link.change && <span class="muted"> {link.change}</span>}
        {link.fields && <span class="muted"> through {fieldsOf([link])}</span>}
        {(near === 'to' || link.kind === 'hidden' || other.card.kind === 'group' || !step.method) && (
          <button class="link muted" aria-label={`Why ${other.name}?`} onClick={() => onLinks([index])}>
            why?
          </button>
        )}
      </li>
    );
  };
  return (
    <ul class="neighbours">
      {found.slice(0, mostNeighbours).map(item)}
      {found.length > mostNeighbours && <li>and {found.length - mostNeighbours} more</li>}
    </ul>
  );
}

/** The other cards of the step's method. */
function otherRoles({ step, steps, onSelect }: Props): VNode | undefined {
  const others = steps.filter((other) => step.id && other.id === step.id && other !== step);
  if (others.length === 0) return undefined;
  return (
    <ul class="neighbours">
      {others.map(({ key, index, card }) => (
        <li key={key}>
          <button class="link" onClick={() => onSelect(index)}>
            {card.config ?? 'a test'}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function StepDetails(props: Props): VNode {
  const { step, steps, entry } = props;
  const { project, host, dispatch } = usePanel();
  const { card, method, place, runningClass } = step;
  const { module } = entry.scope;
  const isGroup = card.kind === 'group';
  const position = card.position && `${card.position} of ${steps.filter((other) => other.card.position).length}`;
  const overloads = card.overloads?.map((index) => at(project.data.methods, index));
  const ownFlow = card.contextClass !== undefined && findFlow(project, runningClass, module);
  return (
    <>
      {card.description && <p>{card.description}</p>}
      <ChangeList changes={card.changes} />
      <Outcome step={step} onBlocker={props.onBlocker} />
      <HistoryStrip step={step} />
      <Problems diagnostics={card.diagnostics?.map((index) => at(project.data.diagnostics, index)) ?? []} />
      {card.canRun && host.isEditor && <RunButtons id={step.id} scope={entry.scope} answer={props.contexts} />}
      {card.canRun && !host.isEditor && <CopyRunCommand id={step.id} scope={entry.scope} />}
      <dl>
        <Fact name="Runs as">{card.config}</Fact>
        <Fact name="Also runs as">{otherRoles(props)}</Fact>
        <Fact name="Group of">{isGroup && describeGroup(card)}</Fact>
        <Fact name="Position">{position && entry.scope.orderDoubts ? `${position}, not certain` : position}</Fact>
        <Fact name={isGroup ? 'Members' : 'Needs'}>{neighbours(props, 'to', false)}</Fact>
        <Fact name={isGroup ? 'Not drawn' : 'Before that'}>{card.beyond && <BeyondLink step={step} />}</Fact>
        <Fact name="Needed by">{neighbours(props, 'from', false)}</Fact>
        <Fact name="Runs after">{neighbours(props, 'to', true)}</Fact>
        <Fact name="Runs before">{neighbours(props, 'from', true)}</Fact>
        <Fact name="Groups">{card.groups?.join(', ')}</Fact>
        <Fact name="Parameters">{card.params?.join(', ')}</Fact>
        <Fact name="Data provider">{card.dataProvider}</Fact>
        <Fact name="Priority">{card.priority}</Fact>
        <Fact name="Always runs">{card.alwaysRun && 'yes'}</Fact>
        <Fact name="Calls">{method?.callsSuper?.map((name) => `super.${name}`).join(', ')}</Fact>
        <Fact name="Runs in">
          {ownFlow ? (
            <button
              class="link"
              onClick={() => dispatch({ type: 'reveal', className: runningClass, method: step.name, module })}
            >
              {runningClass}
            </button>
          ) : (
            card.contextClass !== undefined && runningClass
          )}
        </Fact>
        <Fact name={step.isInherited ? 'Inherited from' : 'Declared in'}>
          {method && <Words text={step.declaringClass} />}
        </Fact>
        <Fact name="Library">{method?.library}</Fact>
        <Fact name={method ? 'Source' : 'Named at'}>{place && <PlaceLink place={place} />}</Fact>
        <Fact name="Overloads">
          {overloads && (
            <ul>
              {overloads.map(({ at: other, library }, index) => (
                <li key={index}>{other ? <PlaceLink place={other} /> : library}</li>
              ))}
            </ul>
          )}
        </Fact>
      </dl>
      <Quote header={method} />
      {overloads?.map((overload, index) => (
        <Quote key={index} header={overload} />
      ))}
    </>
  );
}
