// The custom requests of docs/language-server.md.

import type { Anchor, ExportFormat, OfferedContext, SourceSpan, StepEvent } from '../../../panel/src/bridge';
import type { PanelData } from '../../../panel/src/data';

interface Target {
  uris: string[];
}

export interface Flows {
  root: string;
  title: string;
  tabTitle: string;
  hasTests: boolean;
  run?: { summary: string; reports: number };
  data: PanelData;
}

export interface Failure {
  id: string;
  message: string;
  uri: string;
  line: number;
  declaration: { uri: string; line: number };
}

export interface Exported {
  content: string;
  warning?: string;
}

export interface ListedFlow {
  className: string;
  tests: number;
  location: { uri: string };
}

export interface ListedModule {
  name: string;
  path: string;
  uri: string;
  suiteFiles: string[];
  flows: ListedFlow[];
}

/** The argument of a code lens. */
export interface StepName {
  uri: string;
  module?: string;
  className?: string;
  method?: string;
}

export interface RunChoice extends Target {
  selectors: string[];
  module: string | undefined;
  suiteFile?: string | undefined;
  context?: object | undefined;
  debug?: boolean | undefined;
  failed?: boolean;
}

export interface RunPlan {
  root: string;
  tests: string[];
  notes: string[];
  run: { arguments: string[]; cwd: string; events: string };
}

/** A line of `run --events`. */
export type RunEvent =
  | { event: 'runStarted'; tests: string[]; modules: string[] }
  | ({ event: 'step'; file?: string; line?: number } & StepEvent)
  | { event: 'waitsForDebugger'; port: number }
  | { event: 'runEnded' };

interface ReportChoice {
  reportGlobs: string[] | undefined;
}

export interface Requests {
  panelShell: [params: object, result: { html: string }];
  flows: [params: Target & { withResults: boolean; rereadsDisk?: boolean }, result: Flows];
  results: [
    params: Target &
      ReportChoice & { notBefore: number | undefined; tests: string[] | undefined; rereadsDisk: boolean },
    result: Flows & { failures: Failure[] },
  ];
  locate: [
    params: Target & { file: string; span: SourceSpan; anchor: Anchor | undefined },
    result: { uri: string; span: SourceSpan },
  ];
  export: [
    params: Target & { format: ExportFormat; selector: string | undefined; withResults: boolean },
    result: Exported,
  ];
  runCommands: [params: RunChoice & ReportChoice, result: RunPlan];
  runContexts: [params: Target & { selector: string; module: string }, result: { contexts: OfferedContext[] }];
  flowList: [params: object, result: ListedModule[]];
}
