import type { HostMessage, PanelHook, PanelMessage, Preferences, ViewState } from './bridge';
import type { PanelData } from './data';
import { preferencesOf } from './state';
import { urlOf, viewInUrl } from './url';

interface VsCodeApi {
  postMessage(message: PanelMessage): void;
  getState(): { view?: ViewState } | undefined;
  setState(state: { view: ViewState }): void;
}

declare global {
  interface Window {
    acquireVsCodeApi?: () => VsCodeApi;
    autoFlowView?: PanelHook;
  }
}

type Receiver = (message: HostMessage) => void;

export interface Host {
  /** False in an exported page, where nothing can be opened, run or refreshed. */
  isEditor: boolean;
  start(receive: Receiver): void;
  send(message: PanelMessage): void;
}

function vsCodeHost(api: VsCodeApi): Host {
  return {
    isEditor: true,
    start(receive) {
      window.addEventListener('message', (event: MessageEvent<HostMessage>) => receive(event.data));
      const state = api.getState()?.view;
      if (state) receive({ type: 'restore', state });
      api.postMessage({ type: 'ready' });
    },
    send(message) {
      if (message.type === 'saveState') api.setState({ view: message.state });
      api.postMessage(message);
    },
  };
}

function hookHost(): Host {
  let sendJson: ((json: string) => void) | undefined;
  const send = (message: PanelMessage): void => sendJson?.(JSON.stringify(message));
  return {
    isEditor: true,
    start(receive) {
      window.autoFlowView = {
        connect(sender) {
          sendJson = sender;
          send({ type: 'ready' });
        },
        receive,
      };
    },
    send,
  };
}

/** An exported page is its own host: it holds the data, and keeps the view in its URL. */
function pageHost(data: PanelData): Host {
  let latest: ViewState = {};
  let isRestoring = false;
  return {
    isEditor: false,
    start(receive) {
      const restore = (kept: Preferences, ...next: HostMessage[]): void => {
        isRestoring = true;
        receive({ type: 'restore', state: { ...viewInUrl(location.hash), ...kept } });
        for (const message of next) receive(message);
        isRestoring = false;
      };
      // Going back undoes no choice of theme or view. An address that was typed in has no state yet, and may set them.
      window.addEventListener('popstate', ({ state }) => restore(state ? preferencesOf(latest) : {}));
      restore({}, { type: 'data', data });
    },
    send(message) {
      if (message.type !== 'saveState') return;
      const isNewPlace = !isRestoring && message.state.flow !== latest.flow;
      latest = message.state;
      try {
        history[isNewPlace ? 'pushState' : 'replaceState']({}, '', urlOf(latest));
      } catch {
        // Browsers refuse very many changes in a short time, and the next one makes up for it.
      }
    },
  };
}

export function findHost(): Host {
  const embedded = document.getElementById('data')?.textContent;
  if (embedded) return pageHost(JSON.parse(embedded) as PanelData);
  return window.acquireVsCodeApi ? vsCodeHost(window.acquireVsCodeApi()) : hookHost();
}
