// The parts of the panel's data that come from the last run.

export interface Summary {
  text: string;
  /** An index into PanelData.statuses, as is the first of each pair of `counts`. */
  verdict: number;
  /** Worst first. */
  counts: [status: number, count: number][];
  unmatchedRows?: number;
  outOfDate?: number;
  isIncomplete?: boolean;
}

/** The failure that a step was skipped for. */
export interface Blocker {
  text: string;
  className: string;
  method: string;
}

export interface Result {
  /** Its duration, rows and the like. */
  remarks?: string[];
  message?: string;
  trace?: string;
  blocker?: Blocker;
  /** Why it may be out of date. */
  staleness?: string;
}
