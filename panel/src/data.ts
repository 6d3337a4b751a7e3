// The JSON that src/render/panel/panel_data.cpp writes. Whatever is empty, false or zero is left out.
// It is private to the program and its panel, which always ship together.

import type { Change, Comparison } from './changes/data';
import type { History, Result, Summary } from './results/data';

/** DisplayState of src/render/step_summary.hpp, the two states of a run that is going on, and changes. */
export type StepState =
  | 'running'
  | 'waiting'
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
  | 'enabled'
  | 'added'
  | 'removed'
  | 'started'
  | 'stopped'
  | 'changed';

/** What a colour means. */
export type Tone = 'failed' | 'warning' | 'passed' | 'muted' | 'active';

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
  changes?: Comparison;
  /** With `--history`: the names of the last runs, oldest first. */
  historyRuns?: string[];
  scopes: Scope[];
  diagnostics: Diagnostic[];
  /** The diagnostics that belong to no flow. */
  generalDiagnostics?: number[];
  methods: Method[];
  annotatedClasses: Header[];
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
  /** For each test task of the module, the suite files that it names. */
  suitesOfTasks?: string[][];
  orderDoubts?: string[];
}

export interface Diagnostic {
  code: string;
  severity: 'error' | 'warning' | 'info';
  message: string;
  at?: Place;
  notes?: string[];
}

/** A class or method as it is declared. */
export interface Header {
  /** The class, or the method's declaring class. */
  owner: number;
  at?: Place;
  /** Its annotations and its name or signature, in an exported page. */
  source?: string;
  sourceLine?: number;
}

export interface Method extends Header {
  name: string;
  library?: string;
  callsSuper?: string[];
}

/** Steps that have no card in this flow. The class and method are those of the nearest. */
export interface Beyond {
  text: string;
  className: number;
  method?: number;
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
  /** The other tests of its name, as indexes into PanelData.methods. */
  overloads?: number[];
  /** What it needs besides, or the tests that a group has folded. */
  beyond?: Beyond;
  /** The annotation, as `@BeforeClass`. A method has a card for each, and one more if it is a test too. */
  config?: string;
  /** It is a test that the framework calls. */
  canRun?: boolean;
  /** An index into PanelData.statuses. A card with nothing to say has none. */
  status?: number;
  /** Of a group or class: its tests, and how many of them have no card or arrow here. */
  size?: number;
  folded?: number;
  /** Its hidden dependencies, as "token from signIn". */
  reads?: string[];
  /** Of a class. */
  flow?: number;
  result?: Result;
  changes?: Change[];
  history?: History;
  diagnostics?: number[];
}

export interface Link {
  from: number;
  to: number;
  /** A dependency has none. It is also the arrow's class in styles/graph.css. */
  kind?: 'membership' | 'sequence' | 'hidden';
  at?: Place;
  /** The overload or the class whose annotation holds `at`, where the step's own does not. */
  inMethod?: number;
  inClass?: number;
  isImplied?: boolean;
  isInCycle?: boolean;
  change?: 'added' | 'removed';
  /** Of a hidden dependency between two steps. */
  fields?: { name: string; read: { at: Place }; write: { at: Place } }[];
  /** The dependencies behind an arrow between classes. */
  causes?: { step: string; needs?: string; at?: Place }[];
  moreCauses?: number;
}

/** A line of the list, as src/render/rails/rails.hpp draws it, with `*` for the step. */
export interface RailLine {
  card: number;
  line: string;
  /** The rails that go on. */
  below?: string;
  startsPart?: boolean;
  /** Prerequisites for which no rail was free, and those in a cycle. */
  needsAbove?: number[];
  needsBelow?: number[];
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
  rails?: RailLine[];
  /** A bit for each task of Scope.suitesOfTasks that runs it. */
  tasks?: number;
  unknownBase?: string;
  /** The jar of a class that has no source. */
  library?: string;
  /** Why the build runs none of its tests. Its cards do not repeat that. */
  whyLeftOut?: string;
  parallelLayers?: number[][];
  cycles?: number[][];
  slowestChain?: number[];
  changes?: Change[];
  run?: Summary;
  diagnostics?: number[];
}

export type Box = [x: number, y: number, width: number, height: number];

/** The x and y of its start, the y and x of each turn, and the y of its end. Its lines are upright and level in turn. */
export type Route = number[];

/** A diagram laid out for one width: a box for each card and a route for each link. */
export interface Arrangement {
  width: number;
  height: number;
  /** The width that it is meant for, if it has to scroll there. */
  room?: number;
  /** With the implied arrows. */
  outerWidth?: number;
  boxes: Box[];
  routes?: Route[];
  stacks?: Box[];
  breaks?: number[];
  headings?: { y: number; text: string }[];
}
