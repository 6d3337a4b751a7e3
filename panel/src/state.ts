import type { HostMessage, ViewState } from './bridge';
import { findFlow, projectOf, type Project } from './project';

type Reveal = Extract<HostMessage, { type: 'reveal' }>;

export interface State {
  project?: Project | undefined;
  loading?: string | undefined;
  error?: Extract<HostMessage, { type: 'error' }> | undefined;
  view: ViewState;
  /** Waits for the next data. */
  pendingReveal?: Reveal | undefined;
  /** The list of flows is found as it was left. */
  listQuery: string;
  lastFlow?: string | undefined;
}

export type Action =
  | HostMessage
  | { type: 'open'; flow: string | undefined; step?: string | undefined }
  | { type: 'select'; step: string | undefined }
  | { type: 'moved'; zoom: number; scrollLeft: number; scrollTop: number }
  | { type: 'searchList'; query: string };

export const initialState: State = { view: {}, listQuery: '' };

/** In place of a flow's key. No class can have this name. */
export const overviewKey = 'class-overview';

function show(state: State, view: ViewState): State {
  if (view.flow === state.view.flow) return { ...state, view: { ...state.view, step: undefined, ...view } };
  return { ...state, view, lastFlow: state.view.flow };
}

function reveal(state: State, wanted: Reveal): State | undefined {
  const entry = state.project && findFlow(state.project, wanted.className, wanted.module, state.view.flow);
  return entry && show({ ...state, pendingReveal: undefined }, { flow: entry.key, step: wanted.method });
}

function withProject(state: State, project: Project): State {
  const next: State = { ...state, project, loading: undefined, error: undefined, pendingReveal: undefined };
  const revealed = state.pendingReveal && reveal(next, state.pendingReveal);
  if (revealed) return revealed;
  const { flow } = state.view;
  if (flow === overviewKey ? project.data.overview : project.flows.some(({ key }) => key === flow)) return next;
  const only = project.flows.length === 1 ? project.flows[0]?.key : undefined;
  return only === flow ? next : { ...next, view: { flow: only } };
}

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case 'data':
      return withProject(state, projectOf(action.data));
    case 'loading':
      return { ...state, loading: action.message ?? 'Reading the sources…', error: undefined };
    case 'error':
      return { ...state, loading: undefined, error: action };
    case 'reveal':
      return reveal(state, action) ?? { ...state, pendingReveal: action };
    case 'restore':
      return show(state, action.state);
    case 'open':
      return show(state, { flow: action.flow, step: action.step });
    case 'select':
      return { ...state, view: { ...state.view, step: action.step } };
    case 'moved':
      return {
        ...state,
        view: { ...state.view, zoom: action.zoom, scrollLeft: action.scrollLeft, scrollTop: action.scrollTop },
      };
    case 'searchList':
      return { ...state, listQuery: action.query };
    default:
      return state;
  }
}
