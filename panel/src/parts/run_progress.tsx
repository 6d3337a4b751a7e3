import type { VNode } from 'preact';
import type { LiveRun } from '../live_run';
import { grouped } from '../text';
import { Icon } from './icon';

/** A toast, and not a banner, so that no card moves when a run starts. */
export function RunProgress({ live }: { live: LiveRun }): VNode {
  const steps = [...live.steps.values()];
  const done = steps.filter(({ isRunning, outcome }) => outcome && !isRunning).length;
  const failed = steps.filter(({ outcome }) => outcome === 'fail').length;
  return (
    <p class="toast tone-active state-running" role="status">
      <Icon name="running" />
      {`Running: ${grouped(done)} of ${grouped(steps.length)} done${failed ? `, ${grouped(failed)} failed` : ''}`}
    </p>
  );
}
