// The tab that holds the panel's page: where it opens, and whether the page can take messages.

import * as vscode from 'vscode';
import type { HostMessage, PanelMessage } from '../../../panel/src/bridge';
import { reportingFailure } from './failure';

export const panelType = 'autoflowview.panel';
const options = { enableScripts: true, localResourceRoots: [] };

/**
 * An editor group of its own, which VS Code then locks as the manifest asks. Files open beside a locked group, so none
 * covers the panel.
 */
function freeColumn(): vscode.ViewColumn {
  const groups = vscode.window.tabGroups.all;
  const { Two, Three, Four, Five, Six, Seven, Eight, Nine, Beside } = vscode.ViewColumn;
  const afterLast = [Two, Three, Four, Five, Six, Seven, Eight, Nine][groups.length - 1] ?? Beside;
  return groups.findLast(({ tabs }) => tabs.length === 0)?.viewColumn ?? afterLast;
}

/** VS Code never removes its last group, and would open files beside it if it stayed locked. */
async function unlockLastGroup(): Promise<void> {
  const [first, second] = vscode.window.tabGroups.all;
  if (!second && first?.tabs.every(({ input }) => input instanceof vscode.TabInputWebview))
    await vscode.commands.executeCommand('workbench.action.unlockEditorGroup');
}

export class PanelTab {
  private panel: vscode.WebviewPanel | undefined;
  private hasPage = false;

  constructor(
    private readonly icon: vscode.Uri,
    private readonly receive: (message: PanelMessage) => unknown,
    private readonly onClose: () => void,
  ) {}

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  /** VS Code destroys the page of a hidden tab, and loads it again when the tab is shown. */
  get isReady(): boolean {
    return this.hasPage;
  }

  get column(): vscode.ViewColumn {
    return this.panel?.viewColumn ?? vscode.ViewColumn.One;
  }

  setTitle(title: string): void {
    if (this.panel) this.panel.title = title;
  }

  post(message: HostMessage | undefined): void {
    if (message && this.hasPage) void this.panel?.webview.postMessage(message);
  }

  /** Brings the tab to the front, or opens it with `html`. The focus stays where it is. */
  async reveal(html: () => Promise<string>): Promise<void> {
    const shell = this.panel?.webview.html ?? (await html());
    if (this.panel) {
      this.panel.reveal(this.panel.viewColumn, true);
      return;
    }
    const viewColumn = freeColumn();
    const isOnlyGroup = viewColumn === vscode.ViewColumn.One && vscode.window.tabGroups.all.length === 1;
    this.adopt(
      vscode.window.createWebviewPanel(panelType, 'Flow', { viewColumn, preserveFocus: true }, options),
      shell,
    );
    // By itself, VS Code never locks the only group.
    if (isOnlyGroup) await vscode.commands.executeCommand('workbench.action.lockEditorGroup');
  }

  adopt(panel: vscode.WebviewPanel, html: string): void {
    this.panel = panel;
    panel.iconPath = this.icon;
    panel.webview.options = options;
    panel.webview.onDidReceiveMessage((message: PanelMessage) => {
      this.hasPage ||= message.type === 'ready';
      return reportingFailure(() => this.receive(message));
    });
    panel.onDidChangeViewState(() => (this.hasPage &&= panel.visible));
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.hasPage = false;
      this.onClose();
      void unlockLastGroup();
    });
    panel.webview.html = html;
  }
}
