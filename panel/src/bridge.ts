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

export type ViewMode = 'cards' | 'list';

/** What the user chose for all flows. */
export interface Preferences {
  mode?: ViewMode | undefined;
  showsImplied?: boolean | undefined;
  /** Only in an exported page. */
  theme?: ThemeKind | undefined;
}

/** What is searched for, among the steps of a flow or in the list of flows. */
export interface Filter {
  /** A flow's search is open if there is one. */
  query?: string | undefined;
  /** By their words. */
  statuses?: string[] | undefined;
  declaringClass?: string | undefined;
  module?: string | undefined;
  suite?: string | undefined;
}

/** What the user is looking at. A host keeps it as it is, and gives it back in `restore`. */
export interface ViewState extends Preferences, Filter {
  flow?: string | undefined;
  step?: string | undefined;
  zoom?: number | undefined;
  scrollLeft?: number | undefined;
  scrollTop?: number | undefined;
}

/** A `step` event of `run --events`. A step's id is its running class's binary name, `::` and its method. */
export interface StepEvent {
  id: string;
  state: 'running' | 'pass' | 'fail' | 'skip';
  /** The id of the failure that it was skipped for. */
  blockedBy?: string;
  message?: string;
  trace?: string;
  /** The `<test>` of a suite file. */
  test?: string;
}

/** How a run is going. */
export type RunMessage =
  /** These steps are about to run, and their last results are put aside. There are none while the run is planned. */
  | { type: 'runStarted'; ids: string[]; modules?: string[] }
  | ({ type: 'runEvent' } & StepEvent)
  | { type: 'waitsForDebugger'; port: number }
  /** What the events said stays until the next `data`. */
  | { type: 'runEnded' };

/** A task, profile or `<test>`, as `autoflowview/runContexts` offers it. Only the core reads `context`. */
export interface OfferedContext {
  label: string;
  detail: string;
  context: object;
}

/** The method or class that a place belongs to, by which `autoflowview/locate` finds it after an edit. */
export interface Anchor {
  className: string;
  method?: string;
  /** How many methods of that name stand above it. */
  overload?: number;
  line: number;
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
  /** Flows that are shown stay, unless `dropsFlows` says that they no longer exist. */
  | { type: 'error'; title?: string; message: string; advice?: string; dropsFlows?: boolean }
  /** The sources would now give other flows. The next `data` ends it too. */
  | { type: 'outOfDate'; isOutOfDate: boolean }
  /** The answer to `listContexts`. */
  | { type: 'contexts'; selector: string; contexts: OfferedContext[]; problem?: string }
  /** Opens the flow of a class, by its binary name, and selects one of its methods. It may come before the data. */
  | { type: 'reveal'; className: string; method?: string; module?: string }
  /** Tokens are CSS values; those left out come from the built-in theme of that kind. */
  | { type: 'theme'; kind: ThemeKind; tokens?: Partial<Record<ThemeToken, string>> }
  /** It must come before the data. */
  | { type: 'restore'; state: ViewState }
  | RunMessage;

export type PanelMessage =
  /** Sent each time the page loads. The host answers with `data`, `loading` or `error`. */
  | { type: 'ready' }
  /** `file` is relative to the root, with `/`. Without `takesFocus`, the panel is to keep the keyboard. */
  | { type: 'openSource'; file: string; span: SourceSpan; anchor?: Anchor | undefined; takesFocus: boolean }
  | { type: 'refresh' }
  | { type: 'overlayResults' }
  | { type: 'clearResults' }
  /** `selector` names the class of the open flow; without it, all flows are meant. */
  | { type: 'export'; format: ExportFormat; selector?: string | undefined }
  /** `selector` is the step's id, as `autoflowview run` takes it. */
  | ({ type: 'runStep'; selector: string; debug?: boolean; context?: object } & ScopeName)
  | { type: 'listContexts'; selector: string; module: string }
  /** As `run --failed` with these selectors. */
  | { type: 'rerunFailed'; selectors: string[]; module: string }
  | { type: 'stopRun' }
  | { type: 'saveState'; state: ViewState };

/** `window.autoFlowView` in the shell, for a host that can run a script in the page, such as JCEF. */
export interface PanelHook {
  /** `send` gets each PanelMessage as JSON text, beginning with `ready`. */
  connect(send: (json: string) => void): void;
  receive(message: HostMessage): void;
}
