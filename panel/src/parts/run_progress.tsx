import type { VNode } from 'preact';
import { usePanel } from '../context';
import type { LiveRun } from '../live_run';
import { grouped } from '../text';
import { Icon } from './icon';

function progressOf(live: LiveRun): string {
  const steps = [...live.steps.values()];
  if (live.debugPort) return `The test JVM listens for a debugger on 127.0.0.1:${live.debugPort}`;
  if (!steps.some(({ isRunning, outcome }) => isRunning || outcome)) return 'The build is running';
  const done = steps.filter(({ isRunning, outcome }) => outcome && !isRunning).length;
  const failed = steps.filter(({ outcome }) => outcome === 'fail').length;
  return `Running: ${grouped(done)} of ${grouped(steps.length)} done${failed ? `, ${grouped(failed)} failed` : ''}`;
}

/** A toast, and not a banner, so that no card moves when a run starts. */
export function RunProgress({ live }: { live: LiveRun }): VNode {
  const { host } = usePanel();
  return (
    <p class="toast tone-active state-running">
      <Icon name="running" />
      <span role="status">{progressOf(live)}</span>
      <button class="button" onClick={() => host.send({ type: 'stopRun' })}>
        <Icon name="stop" />
        Stop
      </button>
    </p>
  );
}
