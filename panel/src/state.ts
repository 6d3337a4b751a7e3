// All that the panel knows, and how each message and action changes it.

import type { Filter, HostMessage, Preferences, ViewState } from './bridge';
import { followRun, type LiveRun } from './live_run';
import { findFlow, projectOf, type Project } from './project';

type Reveal = Extract<HostMessage, { type: 'reveal' }>;

export interface State {
  project?: Project | undefined;
  loading?: string | undefined;
  error?: Extract<HostMessage, { type: 'error' }> | undefined;
  view: ViewState;
  /** Counts the selections, so that choosing the same step again brings it back into view. */
  visit: number;
  /** The list and each flow are found as they were left. */
  viewsLeft: ReadonlyMap<string | undefined, ViewState>;
  lastFlow?: string | undefined;
  /** The flow that a restored view names, if the data does not have it. */
  gone?: string | undefined;
  /** These wait for the next data. */
  pendingReveal?: Reveal | undefined;
  pendingView?: ViewState | undefined;
  live?: LiveRun | undefined;
  isOutOfDate?: boolean;
  /** The host's latest answer on where a step can run. */
  contexts?: Extract<HostMessage, { type: 'contexts' }> | undefined;
}

export type Action =
  | HostMessage
  | { type: 'open'; flow: string | undefined; step?: string | undefined }
  | { type: 'select'; step: string | undefined }
  | { type: 'scrolled'; scrollLeft: number; scrollTop: number }
  | { type: 'forgetContexts' }
  | { type: 'zoom'; zoom: number }
  | { type: 'filter'; filter: Filter }
  | ({ type: 'prefer' } & Preferences);

export const initialState: State = { view: {}, visit: 0, viewsLeft: new Map() };

/** In place of a flow's key. No class can have this name. */
export const overviewKey = 'class-overview';

const unscrolled = { scrollLeft: undefined, scrollTop: undefined };

/** Those that are set. */
export function preferencesOf({ mode, showsImplied, theme }: Preferences): Preferences {
  return { ...(mode && { mode }), ...(showsImplied !== undefined && { showsImplied }), ...(theme && { theme }) };
}

export function withPreferences(state: State, chosen: Preferences): State {
  const prefer = (view: ViewState): ViewState => ({ ...view, ...preferencesOf(chosen) });
  return { ...state, view: prefer(state.view), pendingView: state.pendingView && prefer(state.pendingView) };
}

function show(state: State, wanted: ViewState): State {
  const view = { ...wanted, ...preferencesOf(state.view), ...preferencesOf(wanted) };
  const next = { ...state, view, gone: undefined, pendingView: undefined };
  if (view.flow === state.view.flow) return next;
  return { ...next, lastFlow: state.view.flow, viewsLeft: new Map(state.viewsLeft).set(state.view.flow, state.view) };
}

function open(state: State, flow: string | undefined, step: string | undefined): State {
  const visit = state.visit + 1;
  if (flow === state.view.flow) return { ...state, visit, view: { ...state.view, step } };
  const left = state.viewsLeft.get(flow);
  const isAsLeft = step === undefined && (flow === undefined || left?.mode === state.view.mode);
  const view = isAsLeft ? left : { zoom: left?.zoom, step };
  return show({ ...state, visit }, { ...view, ...preferencesOf(state.view), flow });
}

function reveal(state: State, wanted: Reveal): State | undefined {
  const entry = state.project && findFlow(state.project, wanted.className, wanted.module, state.view.flow);
  return entry && open({ ...state, pendingReveal: undefined }, entry.key, wanted.method);
}

/** Makes the view one of a flow that the project has. */
function settle(state: State): State {
  const { project, view } = state;
  if (!project) return state;
  const { flow } = view;
  if (flow === overviewKey ? project.data.overview : project.flows.some(({ key }) => key === flow)) return state;
  const only = project.flows.length === 1 ? project.flows[0]?.key : undefined;
  if (flow === undefined) return only ? { ...state, view: { ...view, flow: only } } : state;
  const sameClass = findFlow(project, flow.replace(/@.*/s, ''));
  if (sameClass) return { ...state, view: { ...view, flow: sameClass.key } };
  return { ...state, gone: flow === overviewKey ? undefined : flow, view: { ...preferencesOf(view), flow: only } };
}

function withProject(state: State, project: Project): State {
  const live = state.live?.isRunning ? state.live : undefined;
  const restored = state.pendingView ? show(state, state.pendingView) : state;
  const ended = { loading: undefined, error: undefined, pendingReveal: undefined, isOutOfDate: false };
  const next: State = { ...restored, ...ended, project, live };
  return (state.pendingReveal && reveal(next, state.pendingReveal)) ?? settle(next);
}

function withView(state: State, change: ViewState): State {
  return { ...state, view: { ...state.view, ...change } };
}

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case 'data':
      return withProject(state, projectOf(action.data));
    case 'loading':
      return { ...state, loading: action.message ?? 'Reading the sources…', error: undefined };
    case 'error':
      return { ...state, loading: undefined, error: action, ...(action.dropsFlows && { project: undefined }) };
    case 'outOfDate':
      return { ...state, isOutOfDate: action.isOutOfDate };
    case 'contexts':
      return { ...state, contexts: action };
    case 'forgetContexts':
      return { ...state, contexts: undefined };
    case 'reveal':
      return reveal(state, action) ?? { ...state, pendingReveal: action };
    case 'restore': {
      // An editor that turns to another file sends its view first, and its flows after that.
      const next = settle(show(state, action.state));
      return next.view.flow === action.state.flow ? next : { ...next, pendingView: action.state };
    }
    case 'runStarted':
    case 'runEvent':
    case 'waitsForDebugger':
    case 'runEnded':
      return { ...state, live: followRun(state.live, action) };
    case 'open':
      return open(state, action.flow, action.step);
    case 'select':
      return withView({ ...state, visit: state.visit + 1 }, { step: action.step });
    case 'scrolled':
      return withView(state, { scrollLeft: action.scrollLeft, scrollTop: action.scrollTop });
    case 'zoom':
      return withView(state, { zoom: action.zoom });
    case 'filter':
      return withView(state, action.filter);
    case 'prefer':
      return withView(state, { ...preferencesOf(action), ...(action.mode && unscrolled) });
    default:
      return state;
  }
}
