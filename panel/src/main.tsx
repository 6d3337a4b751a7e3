import { render } from 'preact';
import { App } from './app';
import type { ViewMode } from './bridge';
import { keepFocus } from './focus';
import { findHost } from './host';
import { initialState, reduce, withPreferences, type Action, type State } from './state';
import { applyTheme, followSystemTheme } from './theme';

/** Scrolling and a run's events come many times a second, and are acted on this much later. */
const delay = 100;
const modeKey = 'autoFlowView.mode';

/** Reads the user's choice of cards or list, or stores a new one. */
function rememberedMode(chosen?: ViewMode): ViewMode | undefined {
  try {
    if (chosen) localStorage.setItem(modeKey, chosen);
    return (['cards', 'list'] as const).find((mode) => mode === localStorage.getItem(modeKey));
  } catch {
    // Some hosts allow no storage. The choice then lasts as long as they keep the view.
    return undefined;
  }
}

const host = findHost();
const root = document.getElementById('panel') ?? document.body;
let state: State = { ...initialState, view: { mode: rememberedMode() } };
let pendingSave: number | undefined;
let pendingDraw: number | undefined;

function save(): void {
  clearTimeout(pendingSave);
  pendingSave = undefined;
  host.send({ type: 'saveState', state: state.view });
}

function draw(): void {
  clearTimeout(pendingDraw);
  pendingDraw = undefined;
  render(<App state={state} host={host} dispatch={dispatch} />, root);
}

function dispatch(action: Action): void {
  if (action.type === 'theme') {
    applyTheme(action.kind, action.tokens);
    return;
  }
  // Where the user stood is saved before they leave, for the way back.
  if (pendingSave !== undefined && (action.type === 'open' || action.type === 'reveal')) save();
  const before = state.view;
  state = reduce(state, action);
  // An editor keeps a view for each file, but the user's latest choices hold for them all.
  if (action.type === 'restore' && host.isEditor) state = withPreferences(state, before);
  if (action.type === 'prefer' && action.mode) rememberedMode(action.mode);
  if (state.view.theme && state.view.theme !== before.theme) applyTheme(state.view.theme);

  if (action.type === 'scrolled' || action.type === 'zoom') {
    clearTimeout(pendingSave);
    pendingSave = window.setTimeout(save, delay);
  } else if (state.view !== before && (action.type !== 'restore' || !host.isEditor)) {
    save();
  }
  if (action.type === 'runEvent') pendingDraw ??= window.setTimeout(draw, delay);
  else if (action.type !== 'scrolled') draw();
}

followSystemTheme();
keepFocus(root);
draw();
host.start(dispatch);
