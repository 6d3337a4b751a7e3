import * as vscode from 'vscode';
import type { SourceSpan } from '../../../panel/src/bridge';

const highlightMs = 1500;

/** One that already shows the file, else one that shows some text, else the next to the panel's. */
function columnFor(uri: vscode.Uri, panelColumn: vscode.ViewColumn): vscode.ViewColumn {
  const editors = vscode.window.visibleTextEditors.filter(({ viewColumn }) => viewColumn && viewColumn !== panelColumn);
  const editor = editors.find(({ document }) => document.uri.toString() === uri.toString()) ?? editors[0];
  return editor?.viewColumn ?? (panelColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One);
}

export class SourceOpener implements vscode.Disposable {
  private highlight: vscode.TextEditorDecorationType | undefined;
  private readonly opening = new vscode.EventEmitter<vscode.Uri>();

  readonly onWillOpen = this.opening.event;

  /** Opens the file without covering the panel, selects the span's line and highlights it briefly. */
  async open(uri: vscode.Uri, span: SourceSpan, panelColumn: vscode.ViewColumn, takesFocus: boolean): Promise<void> {
    const document = await vscode.workspace.openTextDocument(uri);
    const line = document.lineAt(Math.min(Math.max(span.line, 1), document.lineCount) - 1);
    const selection = line.range.with(line.range.start.translate(0, line.firstNonWhitespaceCharacterIndex));
    this.opening.fire(uri);
    const editor = await vscode.window.showTextDocument(document, {
      viewColumn: columnFor(uri, panelColumn),
      preserveFocus: !takesFocus,
    });
    // With the cursor at the start, a long line does not scroll the view sideways.
    editor.selection = new vscode.Selection(selection.end, selection.start);
    editor.revealRange(selection.with({ end: selection.start }), vscode.TextEditorRevealType.InCenterIfOutsideViewport);

    this.highlight?.dispose();
    const highlight = vscode.window.createTextEditorDecorationType({
      isWholeLine: true,
      backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
      outline: '1px dotted transparent',
      outlineColor: new vscode.ThemeColor('contrastActiveBorder'),
    });
    editor.setDecorations(highlight, [selection]);
    this.highlight = highlight;
    setTimeout(() => highlight.dispose(), highlightMs);
  }

  dispose(): void {
    this.highlight?.dispose();
  }
}
