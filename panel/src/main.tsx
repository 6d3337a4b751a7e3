import { render } from 'preact';
import { App } from './app';
import { findHost } from './host';
import { initialState, reduce, type Action } from './state';
import { applyTheme, followSystemTheme } from './theme';

const host = findHost();
const root = document.getElementById('panel') ?? document.body;
let state = initialState;

function dispatch(action: Action): void {
  if (action.type === 'theme') {
    applyTheme(action.kind, action.tokens);
    return;
  }
  const before = state.view;
  state = reduce(state, action);
  if (state.view !== before && action.type !== 'restore') host.send({ type: 'saveState', state: state.view });
  if (action.type !== 'moved') draw();
}

function draw(): void {
  render(<App state={state} host={host} dispatch={dispatch} />, root);
}

followSystemTheme();
draw();
host.start(dispatch);
