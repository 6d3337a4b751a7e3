// The custom requests of docs/language-server.md.

import type { ExportFormat } from '../../../panel/src/bridge';
import type { PanelData } from '../../../panel/src/data';

interface Target {
  uris: string[];
}

export interface Flows {
  root: string;
  title: string;
  hasTests: boolean;
  run?: { summary: string; reports: number };
  data: PanelData;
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
}

/** A line of `run --events`. */
export type RunEvent =
  | { event: 'runStarted'; tests: string[] }
  | { event: 'step'; id: string; state: 'running' | 'pass' | 'fail' | 'skip' }
  | { event: 'runEnded' };

interface ReportChoice {
  reportGlobs: string[] | undefined;
}

export interface Requests {
  panelShell: [params: object, result: { html: string }];
  flows: [params: Target & { withResults: boolean; rereadsDisk?: boolean }, result: Flows];
  results: [params: Target & ReportChoice & { notBefore: number | undefined }, result: Flows];
  export: [
    params: Target & { format: ExportFormat; selector: string | undefined; withResults: boolean },
    result: { content: string },
  ];
  runCommands: [
    params: RunChoice & ReportChoice,
    result: { run: { arguments: string[]; cwd: string; events: string } },
  ];
  flowList: [params: object, result: ListedModule[]];
}
