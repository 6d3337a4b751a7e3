import * as vscode from 'vscode';
import { reportingFailure } from './failure';
import type { FlowPanel } from './flow_panel';
import { followsEditor } from './settings';
import type { SourceOpener } from './source_opener';

const debounceMs = 450;

export function mayHaveFlows(document: vscode.TextDocument): boolean {
  const { scheme, path } = document.uri;
  if (scheme !== 'file') return false;
  return path.endsWith('.java') || (path.endsWith('.xml') && /<suite[\s>]/.test(document.getText()));
}

/** While the panel has the focus, there is no active text editor. */
export function activeDocument(): vscode.TextDocument | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return (activeTextEditor ?? visibleTextEditors.find(({ document }) => mayHaveFlows(document)))?.document;
}

/** Keeps the menus, and the panel if it is to follow, in step with the active editor. */
export function watchActiveFile(panel: FlowPanel, opener: SourceOpener): vscode.Disposable {
  let timer: NodeJS.Timeout | undefined;
  let current = activeDocument()?.uri.toString();
  /** The file that the user has turned to, until it has tests for the panel to show. */
  let toFollow: vscode.TextDocument | undefined;
  // One at a time: the late answer for an earlier tab would displace that for this one.
  let followed = Promise.resolve();

  const follow = async (): Promise<void> => {
    const document = toFollow;
    if (!followsEditor() || !panel.target) toFollow = undefined;
    else if (
      document &&
      mayHaveFlows(document) &&
      (await panel.follow(document.uri.toString())) &&
      toFollow === document
    )
      toFollow = undefined;
  };
  const followSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      followed = followed.then(() => reportingFailure(follow));
    }, debounceMs);
  };
  const updateMenus = (): void => {
    const document = activeDocument();
    const isOffered = !!document && mayHaveFlows(document);
    void vscode.commands.executeCommand('setContext', 'autoflowview.activeFileMayHaveFlows', isOffered);
  };

  updateMenus();
  return vscode.Disposable.from(
    // A click on an inherited step opens the base class, and must not take the diagram there.
    opener.onWillOpen((uri) => {
      current = uri.toString();
      toFollow = undefined;
    }),
    vscode.window.onDidChangeActiveTextEditor((editor) => {
      updateMenus();
      if (!editor || editor.document.uri.toString() === current) return;
      current = editor.document.uri.toString();
      toFollow = editor.document;
      followSoon();
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document === toFollow) followSoon();
    }),
    vscode.workspace.onDidSaveTextDocument(updateMenus),
    { dispose: () => clearTimeout(timer) },
  );
}
