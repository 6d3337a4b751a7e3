import type { ComponentChildren, VNode } from 'preact';
import { ChangesBanner } from '../changes/changes';
import { usePanel } from '../context';
import { Banner } from '../parts/banner';
import { RerunFailed } from '../results/rerun_failed';
import { RunBanner } from '../results/run_banner';
import { Icon } from '../parts/icon';
import { ProblemsBanner } from '../parts/problems';
import type { FlowEntry } from '../project';
import { leftOutAdvice, type Step } from '../steps';
import { abridged, at, counted } from '../text';
import type { Highlight } from './question';

const mostListed = 50;

interface Props {
  entry: FlowEntry;
  steps: Step[];
  highlight: Highlight | undefined;
  onHighlight: (highlight: Highlight) => void;
  onNextFailure: (() => void) | undefined;
  children: ComponentChildren;
}

function namesOf(cards: number[], steps: Step[]): string[] {
  return cards.map((card) => at(steps, card).name);
}

function Lines({ lines }: { lines: string[] }): VNode {
  return (
    <ul class="lines">
      {lines.slice(0, mostListed).map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {lines.length > mostListed && <li>and {lines.length - mostListed} more</li>}
    </ul>
  );
}

function ParallelBanner({ entry: { flow, scope }, steps, highlight, onHighlight }: Props): VNode | null {
  const [first] = flow.parallelLayers ?? [];
  if (!flow.parallelLayers || !first) return null;
  const layers = flow.parallelLayers;
  const hasOrder = !scope.parallel && first.every((card) => at(steps, card).card.position);
  const takes = scope.orderDoubts ? 'TestNG probably takes' : 'TestNG takes';
  const describe = (layer: number[], most: number): string =>
    abridged(namesOf(layer, steps), hasOrder ? ', then ' : ', ', most);
  return (
    <Banner
      tone="warning"
      icon="parallel"
      text={`${counted(layers.length, 'layer')} ${layers.length === 1 ? 'has' : 'have'} steps in no declared order`}
      isOpen={highlight === 'parallelLayers'}
      onToggle={() => onHighlight('parallelLayers')}
    >
      <p>
        No dependency orders the steps of {layers.length === 1 ? 'this layer' : 'each of these layers'}.
        {scope.parallel && ` The suite sets parallel="${scope.parallel}".`}
        {hasOrder && ` ${takes}:`}
      </p>
      <Lines lines={layers.map((layer) => describe(layer, mostListed))} />
      {scope.orderDoubts?.map((doubt) => (
        <p key={doubt} class="muted">
          {doubt}
        </p>
      ))}
    </Banner>
  );
}

function CycleBanner({ entry: { flow, scope }, steps, highlight, onHighlight }: Props): VNode | null {
  if (!flow.cycles) return null;
  const paths = flow.cycles.map((cycle) => {
    const names = namesOf(cycle, steps);
    if (names.length === 1) return `${at(names, 0)} needs itself`;
    return `${at(names, 0)} needs ${[...names.slice(1), at(names, 0)].join(', which needs ')}`;
  });
  // TestNG runs a cycle of method and group dependencies together, and then its order is known.
  const isRun = !scope.orderDoubts;
  const title = paths.length === 1 ? 'Cycle' : counted(paths.length, 'cycle');
  return (
    <Banner
      tone={isRun ? 'warning' : 'failed'}
      icon="refresh"
      text={`${title}, ${isRun ? 'in which TestNG ignores one dependency' : 'so the order is partial'}: ${at(paths, 0)}`}
      isOpen={highlight === 'cycles'}
      onToggle={() => onHighlight('cycles')}
    >
      <p>
        {isRun ? 'TestNG runs these steps as numbered.' : 'None of these steps can start.'} Remove one of these
        dependencies.
      </p>
      <Lines lines={paths} />
    </Banner>
  );
}

export function Banners(props: Props): VNode {
  const { entry, highlight, onHighlight, onNextFailure } = props;
  const { flow, scope } = entry;
  const { data, flows } = usePanel().project;
  return (
    <div class="banners">
      <ChangesBanner comparison={flows.length === 1 ? data.changes : undefined} changes={flow.changes} />
      {flow.run && (
        <RunBanner summary={flow.run}>
          <RerunFailed flows={[entry]} />
          {onNextFailure && (
            <button class="chip" title="Go to the next failure (F)" onClick={onNextFailure}>
              Next failure
            </button>
          )}
          {flow.slowestChain && (
            <button
              class="chip"
              title="Highlight the slowest chain of dependencies"
              aria-pressed={highlight === 'slowestChain'}
              onClick={() => onHighlight('slowestChain')}
            >
              <Icon name="clock" />
              Slowest
            </button>
          )}
        </RunBanner>
      )}
      <CycleBanner {...props} />
      <ProblemsBanner diagnostics={entry.problems.filter(({ code }) => !flow.cycles || code !== 'cycle')} />
      {props.children}
      {flow.whyLeftOut && (
        <Banner tone="muted" icon="leftOut" text={`Never run: ${flow.whyLeftOut}`}>
          <p>{leftOutAdvice}</p>
        </Banner>
      )}
      {!flow.changes && <ParallelBanner {...props} />}
      {flow.unknownBase && (
        <Banner tone="muted" icon="inherited" text={`Unknown base class ${flow.unknownBase}`}>
          <p>
            {flow.unknownBase} is not in the sources that were read. Any tests and set-up that it adds are missing here.
          </p>
        </Banner>
      )}
      {scope.orderDoubts && flow.tests > 1 && !flow.cycles && !flow.parallelLayers && (
        <Banner tone="muted" icon="info" text="The running order is not certain">
          <Lines lines={scope.orderDoubts} />
        </Banner>
      )}
    </div>
  );
}
