// The JSON that src/render/panel/panel_data.cpp writes. Whatever is empty, false or zero is left out.
// It is private to the program and its panel, which always ship together.

import type { Result, Summary } from './results/data';

/** DisplayState of src/render/step_summary.hpp. */
export type StepState =
  | 'failed'
  | 'missing'
  | 'blocked'
  | 'skipped'
  | 'flaky'
  | 'passed'
  | 'notRun'
  | 'unknown'
  | 'off'
  | 'leftOut'
  | 'enabled';

/** What a colour means. */
export type Tone = 'failed' | 'warning' | 'passed' | 'muted';

/** Logic goes by `state` and colour by `tone`. `word` is only shown. */
export interface Status {
  state: StepState;
  tone: Tone;
  word: string;
}

/** `file` is an index into PanelData.files. */
export type Place = [file: number, line: number, column: number, endLine: number, endColumn: number];

export interface PanelData {
  title: string;
  sourceUrl?: string;
  flows: Flow[];
  /** The dependencies between classes, if there are any. */
  overview?: Diagram;
  run?: Summary;
  scopes: Scope[];
  diagnostics: Diagnostic[];
  /** The diagnostics that belong to no flow. */
  generalDiagnostics?: number[];
  methods: Method[];
  statuses: Status[];
  classes: string[];
  files: string[];
  /** Diagrams of one shape share theirs. */
  arrangements: Arrangement[];
}

export interface Scope {
  name: string;
  framework: 'TestNG' | 'JUnit';
  version?: string;
  isVersionAssumed?: boolean;
  module: string;
  suiteFile?: string;
  parallel?: string;
  orderDoubts?: string[];
}

export interface Diagnostic {
  code: string;
  severity: 'error' | 'warning' | 'info';
  message: string;
  at?: Place;
  notes?: string[];
}

export interface Method {
  name: string;
  /** The declaring class. */
  owner: number;
  at?: Place;
  library?: string;
  callsSuper?: string[];
  /** Its annotations and signature, in an exported page. */
  source?: string;
  sourceLine?: number;
}

export interface Card {
  /** A test has none. */
  kind?: 'config' | 'stub' | 'group' | 'class';
  method?: number;
  /** Where there is no method. */
  name?: string;
  at?: Place;
  /** The running class of a prerequisite from another class. */
  contextClass?: number;
  isContext?: boolean;
  position?: number;
  description?: string;
  groups?: string[];
  params?: string[];
  dataProvider?: string;
  priority?: number;
  alwaysRun?: boolean;
  /** The annotation, as `@BeforeClass`. A method has a card for each, and one more if it is a test too. */
  config?: string;
  /** It is a test that the framework calls. */
  canRun?: boolean;
  /** An index into PanelData.statuses. A card with nothing to say has none. */
  status?: number;
  /** Of a group or class: its tests, and how many of them have no card or arrow here. */
  size?: number;
  folded?: number;
  /** Of a class. */
  flow?: number;
  result?: Result;
  diagnostics?: number[];
}

export interface Link {
  from: number;
  to: number;
  at?: Place;
  isSequence?: boolean;
  isImplied?: boolean;
  isInCycle?: boolean;
}

export interface Diagram {
  /** In reading order. */
  cards: Card[];
  links?: Link[];
  /** Indexes into PanelData.arrangements, narrowest first. */
  arrangements: number[];
}

export interface Flow extends Diagram {
  className: number;
  scope: number;
  at?: Place;
  tests: number;
  unknownBase?: string;
  /** The jar of a class that has no source. */
  library?: string;
  /** Why the build runs none of its tests. Its cards do not repeat that. */
  whyLeftOut?: string;
  parallelLayers?: number[][];
  cycles?: number[][];
  slowestChain?: number[];
  run?: Summary;
  diagnostics?: number[];
}

export type Box = [x: number, y: number, width: number, height: number];

/** From start to end; with a trunk, by way of a vertical line at `trunkX` from `enterY` to `leaveY`. */
export type Route =
  | [startX: number, startY: number, endX: number, endY: number]
  | [startX: number, startY: number, endX: number, endY: number, trunkX: number, enterY: number, leaveY: number];

/** A diagram laid out for one width: a box for each card and a route for each link. */
export interface Arrangement {
  width: number;
  height: number;
  boxes: Box[];
  routes?: Route[];
  /** One with room for a caption has its size. */
  bands?: { box: Box; size?: number }[];
  breaks?: number[];
  headings?: { y: number; text: string }[];
}
