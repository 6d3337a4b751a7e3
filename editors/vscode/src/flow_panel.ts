// What the panel shows, and how it keeps up with the sources, the reports and a run.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { HostMessage, PanelMessage, RunMessage, ViewState } from '../../../panel/src/bridge';
import { messageOf, reportingFailure } from './failure';
import type { Overlay } from './overlay';
import { PanelTab } from './panel_tab';
import type { Flows, StepName } from './protocol';
import { isRefusal, type Server } from './server';
import { followsEditor } from './settings';

const urisKey = 'panel.uris';
const readingSources = 'Reading the sources…';
const readingReports = 'Reading the test reports…';

export interface Shown {
  uris: string[];
  flows: Flows;
}

/** Flows that the server refuses to read, as of a deleted file, are no longer true. Other failures say what to do. */
function failureOf(error: unknown): HostMessage {
  return { type: 'error', message: messageOf(error), ...(isRefusal(error) ? { dropsFlows: true } : { advice: '' }) };
}

/** The one flow diagram of a window. */
export class FlowPanel implements vscode.WebviewPanelSerializer {
  readonly tab: PanelTab;
  private uris: string[];
  private shown: Shown | undefined;
  /** Progress or a failure, for a page that is not ready yet. */
  private status: HostMessage | undefined;
  private pendingReveal: HostMessage | undefined;
  /** Only the answer to the latest request is shown. */
  private latestRequest = 0;
  private loading: Promise<unknown> = Promise.resolve();
  /** Something has changed since the flows were last compared with the sources. */
  private mayBeBehind = false;
  private isOutOfDate = false;
  /** All that a page has missed if it loads during a run. */
  private run: { root: string; messages: RunMessage[] } | undefined;
  private readonly viewStates = new Map<string, ViewState>();
  private readonly asked = new vscode.EventEmitter<[PanelMessage, Shown]>();

  /** The user wants something that is not the panel's own business, such as a run or an export. */
  readonly onDidAsk = this.asked.event;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly overlay: Overlay,
  ) {
    this.uris = context.workspaceState.get(urisKey, []);
    this.tab = new PanelTab(
      vscode.Uri.joinPath(context.extensionUri, 'media', 'flow.svg'),
      (message) => this.receive(message),
      () => {
        this.shown = undefined;
        this.latestRequest++;
      },
    );
  }

  /** What it shows; nothing if it is closed. */
  get target(): string[] | undefined {
    return this.tab.isOpen ? this.uris : undefined;
  }

  async show(uris: string[], step?: StepName): Promise<void> {
    await this.open(uris);
    this.pendingReveal = step?.className ? { type: 'reveal', ...step, className: step.className } : undefined;
    await this.reload();
  }

  async showWithResults(uris: string[]): Promise<void> {
    await this.open(uris);
    await this.loadScan(this.overlay.scan(uris));
  }

  async clearResults(): Promise<void> {
    this.overlay.clear();
    await this.reload();
  }

  /** Reads the disk again, and the reports too if results are shown. */
  async refresh(): Promise<void> {
    if (!this.tab.isOpen) return;
    if (this.shown?.flows.run) await this.loadScan(this.overlay.scanAgain(this.uris, this.shown.flows.root));
    else await this.load(this.askForFlows(this.uris, true), readingSources);
  }

  async reload(): Promise<void> {
    if (!this.tab.isOpen) return;
    await this.load(this.askForFlows(this.uris), this.isShowing(this.uris) ? undefined : readingSources);
  }

  /** Turns to the file only if it has tests, so that a look at other code keeps the diagram. Returns whether it has. */
  async follow(uri: string): Promise<boolean> {
    const { uris, latestRequest } = this;
    const flows = await this.askForFlows([uri]).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
    });
    if (!flows?.hasTests) return false;
    // The user has chosen something else meanwhile.
    if (this.target !== uris) return true;
    this.setUris([uri]);
    await (latestRequest === this.latestRequest ? this.load(Promise.resolve(flows)) : this.reload());
    return true;
  }

  /** Keeps up with files and folders that were renamed or moved in the editor. */
  async followRenames({ files }: vscode.FileRenameEvent): Promise<void> {
    const uris = this.uris.map((uri) => {
      const moved = files.find(({ oldUri }) => `${uri}/`.startsWith(`${oldUri.toString()}/`));
      return moved ? moved.newUri.toString() + uri.slice(moved.oldUri.toString().length) : uri;
    });
    if (uris.join() === this.uris.join()) return;
    this.setUris(uris);
    await this.refresh();
  }

  /** After a change, shows the new flows or says that there are some. Nothing is read for a tab that nobody sees. */
  async catchUp(): Promise<void> {
    this.mayBeBehind = true;
    await this.loading;
    if (!this.tab.isReady) return;
    this.mayBeBehind = false;
    const before = this.latestRequest;
    const answer = this.askForFlows(this.uris);
    const isSame = await answer.then(
      ({ data }) => isDeepStrictEqual(data, this.shown?.flows.data),
      () => false,
    );
    if (before !== this.latestRequest) return;
    if (!isSame && (followsEditor() || !this.shown)) await this.load(answer);
    else this.tab.post({ type: 'outOfDate', isOutOfDate: (this.isOutOfDate = !isSame) });
  }

  showFailure(error: unknown): void {
    this.tab.post((this.status = failureOf(error)));
  }

  /** `root` is that of the project that is run. */
  showProgress(root: string, message: RunMessage): void {
    if (message.type === 'runStarted') this.run = { root, messages: [] };
    this.run?.messages.push(message);
    this.postProgress(message);
    if (message.type === 'runEnded') this.run = undefined;
  }

  /** Shows the results that a run has left, if they are those of the project on show. */
  async showResultsOf(root: string): Promise<void> {
    if (this.shown?.flows.root === root) await this.reload();
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    await reportingFailure(async () => {
      let isAdopted = false;
      try {
        const html = await this.askForShell();
        isAdopted = !this.tab.isOpen && this.uris.length > 0;
        if (isAdopted) this.tab.adopt(panel, html);
      } finally {
        if (!isAdopted) panel.dispose();
      }
      await this.reload();
    });
  }

  private async askForShell(): Promise<string> {
    return (await this.server.request('panelShell', {})).html;
  }

  private askForFlows(uris: string[], rereadsDisk = false): Promise<Flows> {
    return this.server.request('flows', { uris, withResults: this.overlay.isOn, rereadsDisk });
  }

  private async open(uris: string[]): Promise<void> {
    await this.tab.reveal(() => this.askForShell());
    this.setUris(uris);
  }

  private setUris(uris: string[]): void {
    // They are compared as text, and the server spells a drive otherwise than VS Code does.
    this.uris = uris.map((uri) => vscode.Uri.parse(uri).toString());
    void this.context.workspaceState.update(urisKey, this.uris);
  }

  private isShowing(uris: string[]): boolean {
    return this.shown?.uris.join() === uris.join();
  }

  private async loadScan(scan: Promise<Flows>): Promise<void> {
    // Flows that were loaded during the scan lack its results.
    if ((await this.load(scan, readingReports)) !== this.latestRequest) await this.reload();
  }

  /** Returns the request's number. */
  private async load(answer: Promise<Flows>, progress?: string): Promise<number> {
    const request = ++this.latestRequest;
    const { uris } = this;
    if (progress) this.tab.post((this.status = { type: 'loading', message: progress }));
    await (this.loading = answer.then(
      (flows) => {
        if (request === this.latestRequest) this.present({ uris, flows });
      },
      (error: unknown) => {
        if (request !== this.latestRequest) return;
        if (isRefusal(error)) this.shown = undefined;
        this.showFailure(error);
      },
    ));
    return request;
  }

  private present(next: Shown): void {
    const state = this.isShowing(next.uris) ? undefined : this.viewStates.get(next.uris.join());
    const isOtherProject = next.flows.root !== this.shown?.flows.root;
    this.shown = next;
    this.status = undefined;
    this.isOutOfDate = false;
    this.tab.setTitle(`Flow: ${next.flows.tabTitle}`);
    this.tab.post(state && { type: 'restore', state });
    this.postFlows(isOtherProject);
  }

  private postFlows(repeatsRun: boolean): void {
    this.tab.post(this.shown && { type: 'data', data: this.shown.flows.data });
    this.tab.post(this.status);
    if (this.isOutOfDate) this.tab.post({ type: 'outOfDate', isOutOfDate: true });
    if (repeatsRun) for (const message of this.run?.messages ?? []) this.postProgress(message);
    if (!this.tab.isReady || this.status) return;
    this.tab.post(this.pendingReveal);
    this.pendingReveal = undefined;
  }

  /** The run of another project can be watched and stopped, but it is about none of these cards. */
  private postProgress(message: RunMessage): void {
    const isElsewhere = message.type === 'runStarted' && this.run?.root !== this.shown?.flows.root;
    this.tab.post(isElsewhere ? { ...message, modules: [] } : message);
  }

  private async receive(message: PanelMessage): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.postFlows(true);
        if (this.mayBeBehind) await this.catchUp();
        return;
      case 'refresh':
        return this.refresh();
      case 'overlayResults':
        return this.showWithResults(this.uris);
      case 'clearResults':
        return this.clearResults();
    }
    if (!this.shown) return;
    if (message.type === 'saveState') this.viewStates.set(this.shown.uris.join(), message.state);
    else this.asked.fire([message, this.shown]);
  }
}
