import type { VNode } from 'preact';
import { usePanel } from '../context';
import { Icon } from '../parts/icon';
import { PlaceLink } from '../parts/source';
import { Words } from '../parts/step_parts';
import { verdictOf } from '../results/run_banner';
import type { FlowEntry } from '../project';
import { Fact } from './details';

const arrows: [kind: string, meaning: string][] = [
  ['', 'The lower step needs the upper one'],
  ['implied', 'Implied by other arrows. It shows when one of its steps is selected'],
  ['hidden', 'A hidden dependency: the lower step reads a field that the upper one assigns'],
  ['sequence', 'Only runs after it'],
  ['cycle', 'Part of a cycle'],
];

const changedArrows: typeof arrows = [
  ['added', 'A dependency that was added'],
  ['removed', 'A dependency that was removed'],
];

export function About({ entry: { className, flow, scope } }: { entry: FlowEntry }): VNode {
  const { host, project } = usePanel();
  return (
    <>
      <p class="muted">Select a step to highlight its prerequisites and the steps that depend on it.</p>
      <dl>
        <Fact name="Class">
          <Words text={className} />
        </Fact>
        <Fact name="Source">{flow.at ? <PlaceLink place={flow.at} /> : flow.library}</Fact>
        <Fact name={scope.suiteFile ? 'Suite' : 'Module'}>
          {scope.suiteFile ? `${scope.suiteFile}, ${scope.name}` : scope.name}
        </Fact>
        <Fact name="Rules">{`${scope.framework} ${scope.version ?? ''}${scope.isVersionAssumed ? ' (assumed)' : ''}`}</Fact>
      </dl>
      <h3>Legend</h3>
      <dl class="legend">
        <dt>
          <span class="position">3</span>
        </dt>
        <dd>Its place in the running order</dd>
        <dt>:41</dt>
        <dd>Its line in this class</dd>
        <dt class="inherited">
          <span class="origin">
            <Icon name="inherited" />
            Base
          </span>
        </dt>
        <dd>Inherited from a base class</dd>
        <dt>
          <span class="swatch" role="img" aria-label="Dashed card" />
        </dt>
        <dd>From another class, not selected, disabled or not found</dd>
        <dt>
          <Icon name="group" /> name
        </dt>
        <dd>A group. Each step below it needs all above it</dd>
        <dt>
          <span class="swatch stack" role="img" aria-label="Grey frame" />
        </dt>
        <dd>Steps of one layer with the same arrows, stacked. An arrow that meets the frame is for each</dd>
        {[...(flow.changes ? changedArrows : []), ...arrows].map(([kind, meaning]) => (
          <>
            <dt>
              <svg class={`arrow ${kind}`} width="40" height="10" role="img" aria-label={`${kind || 'plain'} arrow`}>
                <path class="line" d="M0 5h32" />
                <path class="head" d="M38 5l-6 -3.5v7z" />
              </svg>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
      <h3>Keys</h3>
      <dl class="legend">
        <Fact name="↑ ↓ ← →">Move between steps</Fact>
        <Fact name="Enter">{(host.isEditor || project.data.sourceUrl) && 'Open the source'}</Fact>
        <Fact name="/">Search and filter</Fact>
        <Fact name="F">{flow.run && verdictOf(project.data, flow.run).state === 'failed' && 'Next failure'}</Fact>
        <Fact name="L">Switch between cards and list</Fact>
        <Fact name="I">{flow.links?.some(({ isImplied }) => isImplied) && 'Show all implied arrows'}</Fact>
        <Fact name="+ − 0">Zoom and fit</Fact>
        <Fact name="Esc">Clear</Fact>
      </dl>
    </>
  );
}
