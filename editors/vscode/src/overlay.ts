// Whether results are laid over the flows and marked in the code, and which run they are from.

import type { FailureMarks } from './failure_marks';
import type { Flows, RunChoice } from './protocol';
import type { Server } from './server';
import { reportGlobsFor } from './settings';

/** A run that was started in this window. */
export interface OwnRun {
  choice: RunChoice;
  root: string;
  startedAt: number;
  /** The ids of all that it is to run, once it has said so. */
  tests: string[];
}

export class Overlay {
  private isWanted = false;
  /** If set, the results of its project are those of this run and later ones. */
  private run: OwnRun | undefined;

  constructor(
    private readonly server: Server,
    private readonly marks: FailureMarks,
  ) {}

  get isOn(): boolean {
    return this.isWanted;
  }

  /** The run whose results are shown for a project, if it was started here. */
  runOf(root: string): OwnRun | undefined {
    return this.run?.root === root ? this.run : undefined;
  }

  /** Reads all reports, or those that `run` has written. A bad setting is thrown at once. */
  scan(uris: string[], run?: OwnRun, rereadsDisk = false): Promise<Flows> {
    const params = {
      uris,
      reportGlobs: reportGlobsFor(uris),
      notBefore: run?.startedAt,
      tests: run?.tests,
      rereadsDisk,
    };
    this.isWanted = true;
    this.run = run;
    return this.server.request('results', params).then((flows) => {
      if (this.isWanted) this.marks.showAll(flows.failures);
      return flows;
    });
  }

  scanAgain(uris: string[], root: string): Promise<Flows> {
    return this.scan(uris, this.runOf(root), true);
  }

  clear(): void {
    this.isWanted = false;
    this.run = undefined;
    this.marks.showAll([]);
  }
}
