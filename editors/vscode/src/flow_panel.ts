import * as vscode from 'vscode';
import type { HostMessage, PanelMessage, RunMessage, ViewState } from '../../../panel/src/bridge';
import { saveExport } from './export';
import { messageOf, reportingFailure } from './failure';
import type { Flows, RunChoice, StepName } from './protocol';
import type { Server } from './server';
import { reportGlobsFor } from './settings';
import type { SourceOpener } from './source_opener';

export const panelType = 'autoflowview.panel';
const urisKey = 'panel.uris';
const options = { enableScripts: true, localResourceRoots: [] };

/** The one flow diagram of a window. */
export class FlowPanel implements vscode.WebviewPanelSerializer {
  private panel: vscode.WebviewPanel | undefined;
  private uris: string[];
  private shown: { uris: string[]; flows: Flows } | undefined;
  /** Progress or a failure, for a page that is not ready yet. */
  private status: HostMessage | undefined;
  private hasOverlay = false;
  private isReady = false;
  private pendingReveal: HostMessage | undefined;
  /** Only the answer to the latest request is shown. */
  private latestRequest = 0;
  private readonly viewStates = new Map<string, ViewState>();
  private readonly runRequested = new vscode.EventEmitter<RunChoice>();

  readonly onDidRequestRun = this.runRequested.event;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly opener: SourceOpener,
  ) {
    this.uris = context.workspaceState.get(urisKey, []);
  }

  /** What it shows; nothing if it is closed. */
  get target(): string[] | undefined {
    return this.panel && this.uris;
  }

  async show(uris: string[], step?: StepName): Promise<void> {
    await this.open(uris);
    this.pendingReveal = step?.className ? { type: 'reveal', ...step, className: step.className } : undefined;
    await this.reload();
  }

  /** Scans for reports. `notBefore` leaves out those of earlier runs. */
  async overlay(uris: string[], notBefore?: number): Promise<void> {
    await this.open(uris);
    this.hasOverlay = true;
    const scan = this.server.request('results', { uris, reportGlobs: reportGlobsFor(uris), notBefore });
    const request = await this.load(scan, 'Reading the test reports…');
    // Flows that were loaded during the scan lack its results.
    if (request !== this.latestRequest) await this.reload();
  }

  showProgress(message: RunMessage): void {
    this.post(message);
  }

  async clearOverlay(): Promise<void> {
    this.hasOverlay = false;
    await this.reload();
  }

  /** Turns to the file only if it has tests, so that a look at other code keeps the diagram. */
  async follow(uri: string): Promise<void> {
    const before = this.latestRequest;
    const flows = await this.server.request('flows', { uris: [uri], withResults: this.hasOverlay });
    if (!flows.hasTests || before !== this.latestRequest) return;
    this.setUris([uri]);
    await this.load(Promise.resolve(flows));
  }

  /** Keeps up with files and folders that were renamed or moved in the editor. */
  async followRenames({ files }: vscode.FileRenameEvent): Promise<void> {
    const uris = this.uris.map((uri) => {
      const moved = files.find(({ oldUri }) => `${uri}/`.startsWith(`${oldUri.toString()}/`));
      return moved ? moved.newUri.toString() + uri.slice(moved.oldUri.toString().length) : uri;
    });
    if (uris.join() === this.uris.join()) return;
    this.setUris(uris);
    await this.reload(true);
  }

  async reload(rereadsDisk = false): Promise<void> {
    if (!this.panel) return;
    const flows = this.server.request('flows', { uris: this.uris, withResults: this.hasOverlay, rereadsDisk });
    await this.load(
      flows,
      this.shown?.uris.join() === this.uris.join() && !rereadsDisk ? undefined : 'Reading the sources…',
    );
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    await reportingFailure(async () => {
      try {
        const { html } = await this.server.request('panelShell', {});
        if (!this.panel && this.uris.length > 0) this.adopt(panel, html);
      } finally {
        if (this.panel !== panel) panel.dispose();
      }
      await this.reload();
    });
  }

  private async open(uris: string[]): Promise<void> {
    const html = this.panel?.webview.html ?? (await this.server.request('panelShell', {})).html;
    this.setUris(uris);
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (this.panel) this.panel.reveal(this.panel.viewColumn, true);
    else this.adopt(vscode.window.createWebviewPanel(panelType, 'Flow', place, options), html);
  }

  private setUris(uris: string[]): void {
    // They are compared as text, and the server spells a drive otherwise than VS Code does.
    this.uris = uris.map((uri) => vscode.Uri.parse(uri).toString());
    void this.context.workspaceState.update(urisKey, this.uris);
  }

  private adopt(panel: vscode.WebviewPanel, html: string): void {
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'media', 'flow.svg');
    panel.webview.options = options;
    panel.webview.onDidReceiveMessage((message: PanelMessage) => reportingFailure(() => this.receive(message)));
    // VS Code destroys the page of a hidden panel.
    panel.onDidChangeViewState(() => (this.isReady &&= panel.visible));
    panel.onDidDispose(() => {
      this.panel = this.shown = undefined;
      this.hasOverlay = this.isReady = false;
      this.latestRequest++;
    });
    panel.webview.html = html;
  }

  private post(message: HostMessage | undefined): void {
    if (message && this.isReady) void this.panel?.webview.postMessage(message);
  }

  /** Returns the request's number. */
  private async load(answer: Promise<Flows>, progress?: string): Promise<number> {
    const request = ++this.latestRequest;
    const { uris } = this;
    if (progress) this.post((this.status = { type: 'loading', message: progress }));
    try {
      const flows = await answer;
      if (request !== this.latestRequest || !this.panel) return request;
      const state = uris.join() === this.shown?.uris.join() ? undefined : this.viewStates.get(uris.join());
      this.shown = { uris, flows };
      this.status = undefined;
      this.panel.title = `Flow: ${flows.title}`;
      this.post(state && { type: 'restore', state });
      this.postFlows();
    } catch (error) {
      if (request === this.latestRequest) this.post((this.status = { type: 'error', message: messageOf(error) }));
    }
    return request;
  }

  private postFlows(): void {
    this.post(this.shown && { type: 'data', data: this.shown.flows.data });
    this.post(this.status);
    if (!this.isReady || this.status) return;
    this.post(this.pendingReveal);
    this.pendingReveal = undefined;
  }

  private async receive(message: PanelMessage): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.isReady = true;
        this.postFlows();
        return;
      case 'refresh':
        return this.reload(true);
      case 'overlayResults':
        return this.overlay(this.uris);
      case 'clearResults':
        return this.clearOverlay();
    }
    if (!this.shown) return;
    const { uris, flows } = this.shown;
    const root = vscode.Uri.parse(flows.root);
    switch (message.type) {
      case 'saveState':
        this.viewStates.set(uris.join(), message.state);
        return;
      case 'openSource': {
        const column = this.panel?.viewColumn ?? vscode.ViewColumn.One;
        return this.opener.open(vscode.Uri.joinPath(root, message.file), message.span, column);
      }
      case 'runStep': {
        const { selector, module, suiteFile } = message;
        this.runRequested.fire({ uris, selectors: [selector], module, suiteFile });
        return;
      }
      case 'export': {
        const { format, selector } = message;
        const { content } = await this.server.request('export', { uris, format, selector, withResults: !!flows.run });
        return saveExport(content, format, root, selector?.replace(/^.*\./, '') ?? flows.title);
      }
    }
  }
}
