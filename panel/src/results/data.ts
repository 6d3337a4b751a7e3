// The parts of the panel's data that come from the last run, as src/render/panel/panel_results.cpp writes them.

/** An exception, or the reason for a skip. */
export interface Problem {
  /** The contexts, rows, scenario or file that it is about. */
  where?: string;
  message?: string;
  trace?: string;
}

/** The first problem of a method, and the other ways in which it failed. */
export interface Problems extends Problem {
  otherFailures?: Problem[];
}

/** The failure or skip that a step was skipped for. */
export interface Blocker {
  text: string;
  className: string;
  method: string;
}

/** A failure that has no card. */
export interface Cause extends Blocker, Problems {
  staleness?: string;
  /** Those that it happened in, where there are several to choose from. */
  contexts?: string[];
}

export interface Summary {
  text: string;
  /** An index into PanelData.statuses, as is the first of each pair of `counts`. */
  verdict: number;
  /** Worst first. */
  counts: [status: number, count: number][];
  unmatchedRows?: number;
  outOfDate?: number;
  whyIncomplete?: string[];
  /** How the build counts the same run. */
  rows?: string;
  contexts?: (Summary & { context: string })[];
  causes?: Cause[];
  /** What stopped the tests. */
  errors?: Problem[];
}

export interface Result extends Problems {
  /** Its duration, rows and the like. */
  remarks?: string[];
  blocker?: Blocker;
  /** Why it may be out of date. */
  staleness?: string;
  /** Its state in each context, in words. */
  byContext?: string;
  /** The one context that it ran in, where there are several to choose from. */
  context?: string;
  /** Its result in each, if it ran in several. */
  contexts?: (Result & { context: string; status: number })[];
}

/** A step over many runs, as src/render/panel/panel_history.cpp writes it. */
export interface History {
  /** Its figures in words, such as "5 flips". */
  facts: string[];
  lastMessage?: string;
  /** One for each of PanelData.historyRuns. */
  strip: [status: number, duration?: string][];
}
