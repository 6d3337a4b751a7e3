import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PanelContext } from './context';
import { FlowView } from './flow/flow_view';
import { Home } from './home/home';
import type { Host } from './host';
import { Icon } from './parts/icon';
import { Notice } from './parts/notice';
import { Problems } from './parts/problems';
import { RunProgress } from './parts/run_progress';
import type { Project } from './project';
import { RunChoiceContext, useChosenRun } from './results/chosen_run';
import type { Action, State } from './state';

interface Props {
  state: State;
  host: Host;
  dispatch: (action: Action) => void;
}

const defaultAdvice = 'Check that the files still exist, then try again.';

function Content({ state, project, retry }: { state: State; project: Project; retry: VNode | false }): VNode {
  const { flows, data } = project;
  const entry = flows.length === 1 ? flows[0] : flows.find(({ key }) => key === state.view.flow);
  if (entry) return <FlowView key={entry.key} entry={entry} state={state} />;
  if (flows.length > 0) return <Home state={state} />;
  if (data.changes)
    return (
      <Notice title={data.changes.summary}>
        {data.changes.remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
        <Problems diagnostics={data.diagnostics} />
      </Notice>
    );
  return (
    <Notice title={`No tests in ${data.title}`}>
      <p>Choose a Java file or folder with TestNG or JUnit tests, or a TestNG suite file.</p>
      <Problems diagnostics={data.diagnostics} />
      {retry}
    </Notice>
  );
}

export function App({ state, host, dispatch }: Props): VNode {
  const { loading, error } = state;
  const [project, runChoice] = useChosenRun(state.project);
  const panel = useMemo(() => project && { host, project, dispatch }, [host, project, dispatch]);
  const retry = host.isEditor && (
    <button class="button" onClick={() => host.send({ type: 'refresh' })}>
      Try again
    </button>
  );
  if (!panel && error)
    return (
      <Notice title={error.title ?? 'The flows could not be read'} role="alert">
        <p>{error.message}</p>
        <p>{error.advice ?? defaultAdvice}</p>
        {retry}
      </Notice>
    );
  if (!panel)
    return (
      <Notice title={loading ?? 'Reading the sources…'} role="status">
        <p>The flows appear here in a moment. No build is needed.</p>
      </Notice>
    );
  return (
    <PanelContext.Provider value={panel}>
      <RunChoiceContext.Provider value={runChoice}>
        <Content state={state} project={panel.project} retry={retry} />
      </RunChoiceContext.Provider>
      <footer class="toasts">
        {loading && (
          <p class="toast" role="status">
            {loading}
          </p>
        )}
        {state.isOutOfDate && !loading && (
          <p class="toast tone-warning" role="status">
            <Icon name="clock" />
            Out of date: the sources have changed.
            <button class="button" onClick={() => host.send({ type: 'refresh' })}>
              Refresh
            </button>
          </p>
        )}
        {state.live?.isRunning && <RunProgress live={state.live} />}
        {error && (
          <p class="toast tone-failed" role="alert">
            <Icon name="warning" />
            <span>
              {error.message} {error.advice ?? defaultAdvice}
            </span>
            {retry}
          </p>
        )}
      </footer>
    </PanelContext.Provider>
  );
}
