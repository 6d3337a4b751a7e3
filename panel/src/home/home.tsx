import type { VNode } from 'preact';
import { ChangesBanner } from '../changes/changes';
import { usePanel } from '../context';
import { RerunFailed } from '../results/rerun_failed';
import { RunBanner } from '../results/run_banner';
import { Gone } from '../parts/gone';
import { ProblemsBanner } from '../parts/problems';
import { Toolbar } from '../parts/toolbar';
import { generalProblems } from '../project';
import { overviewKey, type State } from '../state';
import { counted } from '../text';
import { FlowList } from './flow_list';
import { Overview } from './overview';

/** Where several flows open: their list, and the dependencies between their classes. */
export function Home({ state }: { state: State }): VNode {
  const { project, dispatch } = usePanel();
  const { data, flows } = project;
  const tests = flows.reduce((sum, { flow }) => sum + flow.tests, 0);
  const overview = state.view.flow === overviewKey ? data.overview : undefined;
  return (
    <>
      <Toolbar title={data.title} subtitle={`${counted(flows.length, 'flow')} · ${counted(tests, 'test')}`} />
      <main>
        <div class="banners">
          <Gone kind="class" name={state.gone} />
          <ChangesBanner comparison={data.changes} />
          {data.run && (
            <RunBanner summary={data.run}>
              <RerunFailed flows={flows} />
            </RunBanner>
          )}
          <ProblemsBanner diagnostics={generalProblems(project)} />
        </div>
        {data.overview && (
          <nav class="tabs" aria-label="Views">
            <button aria-current={!overview} onClick={() => dispatch({ type: 'open', flow: undefined })}>
              Flows
            </button>
            <button aria-current={Boolean(overview)} onClick={() => dispatch({ type: 'open', flow: overviewKey })}>
              Dependencies between classes
            </button>
          </nav>
        )}
        {overview ? <Overview diagram={overview} state={state} /> : <FlowList state={state} />}
      </main>
    </>
  );
}
