import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { usePanel } from '../context';
import type { Diagram } from '../data';
import { Details } from '../flow/details';
import { LinkDetails, titleOfLinks } from '../flow/link_details';
import { useQuestion } from '../flow/question';
import { margins } from '../graph/geometry';
import { Graph } from '../graph/graph';
import { useShortcuts, useSize } from '../parts/hooks';
import type { State } from '../state';
import { stepsOf } from '../steps';
import { at } from '../text';

/** The dependencies between classes. A card leads to its flow, and an arrow lists what it stands for. */
export function Overview({ diagram, state }: { diagram: Diagram; state: State }): VNode {
  const { project, dispatch } = usePanel();
  const steps = useMemo(() => stepsOf(project, diagram), [project, diagram]);
  const links = useMemo(() => diagram.links ?? [], [diagram]);
  const question = useQuestion(steps, links, state.view.step);
  const workspace = useRef<HTMLDivElement>(null);
  const { width } = useSize(workspace);
  const open = (card: number): void => {
    const { flow } = at(diagram.cards, card);
    if (flow === undefined) question.select(card);
    else dispatch({ type: 'open', flow: at(project.flows, flow).key });
  };
  const clear = (): void => question.select(undefined);
  useShortcuts({ Escape: clear });
  const asked = question.links.map((index) => at(links, index));
  return (
    <div class="workspace" ref={workspace}>
      {width > 0 && (
        <Graph
          label="Classes"
          steps={steps}
          saved={state.view}
          selected={question.step?.index}
          visit={state.visit}
          emphasis={question.emphasis}
          onSelect={question.select}
          onClick={open}
          onEnter={open}
          arrangements={diagram.arrangements.map((index) => at(project.data.arrangements, index))}
          room={width - margins.left - margins.right}
          links={links}
          askedLinks={question.links}
          onLinks={question.askLinks}
        />
      )}
      {asked.length > 0 && (
        <Details title={titleOfLinks(asked, steps)} onClose={clear}>
          <LinkDetails links={asked} steps={steps} />
        </Details>
      )}
    </div>
  );
}
