// The JSON that src/render/panel/panel_data.cpp writes. Whatever is empty, false or zero is left out.
// It is private to the program and its panel, which always ship together.

export type StepState = 'failed' | 'blocked' | 'skipped' | 'flaky' | 'passed' | 'not run';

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
  classes: string[];
  files: string[];
  /** Diagrams of one shape share theirs. */
  sheets: Sheet[];
}

export interface Scope {
  name: string;
  framework: 'TestNG' | 'JUnit';
  version?: string;
  module: string;
  suiteFile?: string;
  parallel?: string;
  orderDoubts?: string[];
}

export interface Summary {
  text: string;
  isGreen?: boolean;
  isRed?: boolean;
  counts: Partial<Record<StepState, number>>;
  setupFailures?: number;
  unmatchedRows?: number;
  outOfDate?: number;
  isIncomplete?: boolean;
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

export interface Result {
  state: StepState;
  duration?: string;
  rows?: string;
  message?: string;
  trace?: string;
  blockedBy?: string;
  /** Why it may be out of date. */
  staleness?: string;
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
  /** The annotation, as `@BeforeClass`. */
  config?: string;
  whyNotRun?: string;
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
  /** Indexes into PanelData.sheets, narrowest first. */
  sheets: number[];
}

export interface Flow extends Diagram {
  className: number;
  scope: number;
  at?: Place;
  tests: number;
  unknownBase?: string;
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
export interface Sheet {
  width: number;
  height: number;
  boxes: Box[];
  routes?: Route[];
  /** One with room for a caption has its size. */
  bands?: { box: Box; size?: number }[];
  breaks?: number[];
  headings?: { y: number; text: string }[];
}
