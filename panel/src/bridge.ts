// Everything that passes between the panel and an editor. Hosts import these types; docs/panel.md explains them.

import type { PanelData } from './data';

/** Lines and columns start at 1, columns count UTF-16 units, and the end is exclusive. */
export interface SourceSpan {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export type ThemeKind = 'light' | 'dark' | 'high-contrast' | 'high-contrast-light';

export type ThemeToken =
  | 'background'
  | 'surface'
  | 'text'
  | 'muted'
  | 'border'
  | 'accent'
  | 'passed'
  | 'failed'
  | 'warning'
  | 'font'
  | 'code-font';

export type ExportFormat = 'html' | 'svg' | 'mermaid' | 'dot';

/** What the user is looking at. A host keeps it as it is, and gives it back in `restore`. */
export interface ViewState {
  flow?: string | undefined;
  step?: string | undefined;
  zoom?: number | undefined;
  scrollLeft?: number | undefined;
  scrollTop?: number | undefined;
}

/** Names a flow's scope, where one class is in several. */
export interface ScopeName {
  module: string;
  suiteFile?: string | undefined;
}

export type HostMessage =
  /** Selection, scroll position and search are kept as long as their flow is still there. */
  | { type: 'data'; data: PanelData }
  /** Flows that are already shown stay. The next `data` or `error` ends it. */
  | { type: 'loading'; message?: string }
  | { type: 'error'; title?: string; message: string; advice?: string }
  /** Opens the flow of a class, by its binary name, and selects one of its methods. It may come before the data. */
  | { type: 'reveal'; className: string; method?: string; module?: string }
  /** Tokens are CSS values; those left out come from the built-in theme of that kind. */
  | { type: 'theme'; kind: ThemeKind; tokens?: Partial<Record<ThemeToken, string>> }
  /** It must come before the data. */
  | { type: 'restore'; state: ViewState };

export type PanelMessage =
  /** Sent each time the page loads. The host answers with `data`, `loading` or `error`. */
  | { type: 'ready' }
  /** `file` is relative to the root, with `/`. */
  | { type: 'openSource'; file: string; span: SourceSpan }
  | { type: 'refresh' }
  | { type: 'overlayResults' }
  | { type: 'clearResults' }
  /** `selector` names the class of the open flow; without it, all flows are meant. */
  | { type: 'export'; format: ExportFormat; selector?: string | undefined }
  /** `selector` is the step's id, as `autoflowview run` takes it. */
  | ({ type: 'runStep'; selector: string } & ScopeName)
  | { type: 'saveState'; state: ViewState };

/** `window.autoFlowView` in the shell, for a host that can run a script in the page, such as JCEF. */
export interface PanelHook {
  /** `send` gets each PanelMessage as JSON text, beginning with `ready`. */
  connect(send: (json: string) => void): void;
  receive(message: HostMessage): void;
}
