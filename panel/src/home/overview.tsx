import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ViewState } from '../bridge';
import { usePanel } from '../context';
import type { Diagram } from '../data';
import { dependencyChainOf } from '../graph/emphasis';
import { Graph } from '../graph/graph';
import { useShortcuts } from '../parts/hooks';
import { stepsOf } from '../steps';
import { at } from '../text';

export function Overview({ diagram, view }: { diagram: Diagram; view: ViewState }): VNode {
  const { project, dispatch } = usePanel();
  const steps = useMemo(() => stepsOf(project, diagram), [project, diagram]);
  const [chosen, select] = useState<number>();
  const selected = chosen === undefined ? undefined : steps[chosen]?.index;
  const emphasis = useMemo(
    () => (selected === undefined ? undefined : dependencyChainOf(diagram.links ?? [], selected)),
    [diagram, selected],
  );
  const open = (card: number): void => {
    const { flow } = at(diagram.cards, card);
    if (flow === undefined) select(card);
    else dispatch({ type: 'open', flow: at(project.flows, flow).key });
  };
  useShortcuts({ Escape: () => select(undefined) });
  return (
    <Graph
      label="Classes"
      diagram={diagram}
      steps={steps}
      saved={view}
      selected={selected}
      emphasis={emphasis}
      onSelect={select}
      onClick={open}
      onEnter={open}
    />
  );
}
