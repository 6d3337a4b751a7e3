// The summary's button that runs again what it counts as failed or blocked.

import type { VNode } from 'preact';
import { usePanel } from '../context';
import { Icon } from '../parts/icon';
import type { FlowEntry, Project } from '../project';
import { stepsOf } from '../steps';
import { at } from '../text';

/** Past this, whole classes are named, as Windows limits the length of a command. */
const mostIds = 100;

function isToRerun(state: string | undefined): boolean {
  return state === 'failed' || state === 'blocked';
}

/** A failure that is no test's can be run again only with its class. */
function selectorsOf(project: Project, entry: FlowEntry): string[] {
  const steps = stepsOf(project, entry.flow, entry).filter(
    ({ card, status }) => !card.isContext && isToRerun(status?.state),
  );
  const areAllTests = steps.length > 0 && steps.every(({ card }) => card.canRun) && !entry.flow.run?.causes;
  return areAllTests ? steps.map(({ id }) => id) : [entry.className];
}

export function RerunFailed({ flows }: { flows: FlowEntry[] }): VNode | null {
  const { host, project } = usePanel();
  const failed = flows.filter(({ flow }) =>
    flow.run?.counts.some(([status]) => isToRerun(at(project.data.statuses, status).state)),
  );
  const [first] = failed;
  if (!host.isEditor || !first) return null;
  const rerun = (): void => {
    const ids = failed.flatMap((entry) => selectorsOf(project, entry));
    const selectors = ids.length > mostIds ? failed.map(({ className }) => className) : ids;
    const { module } = first.scope;
    const isOneModule = failed.every(({ scope }) => scope.module === module);
    host.send({ type: 'rerunFailed', selectors: [...new Set(selectors)], module: isOneModule ? module : '.' });
  };
  return (
    <button class="chip" title="Run the failed and blocked tests again, each where it failed" onClick={rerun}>
      <Icon name="run" />
      Rerun failed
    </button>
  );
}
