import type { HostMessage, PanelHook, PanelMessage, ViewState } from './bridge';
import type { PanelData } from './data';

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

/** An exported page is its own host: it holds the data, and keeps flow and selection in its URL. */
function pageHost(data: PanelData): Host {
  const stateInUrl = (): ViewState => {
    const fields = new URLSearchParams(location.hash.slice(1));
    return { flow: fields.get('flow') ?? undefined, step: fields.get('step') ?? undefined };
  };
  return {
    isEditor: false,
    start(receive) {
      const restore = (): void => receive({ type: 'restore', state: stateInUrl() });
      window.addEventListener('popstate', restore);
      restore();
      receive({ type: 'data', data });
    },
    send(message) {
      if (message.type !== 'saveState') return;
      const { flow, step } = message.state;
      const before = stateInUrl();
      if (flow === before.flow && step === before.step) return;
      const url = `#${new URLSearchParams({ ...(flow && { flow }), ...(step && { step }) }).toString()}`;
      if (flow === before.flow || data.flows.length === 1) history.replaceState(null, '', url);
      else history.pushState(null, '', url);
    },
  };
}

export function findHost(): Host {
  const embedded = document.getElementById('data')?.textContent;
  if (embedded) return pageHost(JSON.parse(embedded) as PanelData);
  return window.acquireVsCodeApi ? vsCodeHost(window.acquireVsCodeApi()) : hookHost();
}
