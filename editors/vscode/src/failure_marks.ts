// Shows each failure's message at the end of the line where it happened, and keeps it there through edits.

import * as vscode from 'vscode';
import type { Failure } from './protocol';

const longestInline = 160;

interface Mark {
  id: string;
  message: string;
  /** Both count from 0. Closing a file without saving it takes the mark back to `savedLine`. */
  line: number;
  savedLine: number;
}

/** Undefined if the change has removed the line. `document` has the text after it. */
function lineAfter(
  line: number,
  { range: { start, end }, text }: vscode.TextDocumentContentChangeEvent,
  document: vscode.TextDocument,
): number | undefined {
  if (start.line > line) return line;
  const startsInCode = start.line === line && document.getText(new vscode.Range(line, 0, line, start.character)).trim();
  if (startsInCode) return line;
  return end.line > line ? undefined : line + text.split('\n').length - 1 - (end.line - start.line);
}

function decorationOf(line: vscode.TextLine, marks: Mark[]): vscode.DecorationOptions {
  const text = [...new Set(marks.map(({ message }) => message.replace(/\s+/g, ' ').trim()))].join(' · ');
  const contentText = text.length > longestInline ? `${text.slice(0, longestInline)}…` : text;
  return {
    range: line.range,
    renderOptions: { after: { contentText } },
    hoverMessage: marks.map(({ id, message }) =>
      new vscode.MarkdownString().appendText(`${id.replace(/^.*\./, '')} failed:\n${message}`),
    ),
  };
}

function openDocumentOf(uri: string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);
}

export class FailureMarks implements vscode.Disposable {
  /** By URI. */
  private readonly marks = new Map<string, Mark[]>();
  /** The lines of a trace mean nothing in these files. */
  private readonly editedDuringRun = new Set<string>();
  private readonly look = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('diffEditor.removedLineBackground'),
    overviewRulerColor: new vscode.ThemeColor('testing.iconFailed'),
    overviewRulerLane: vscode.OverviewRulerLane.Right,
    after: { margin: '0 0 0 2em', color: new vscode.ThemeColor('editorError.foreground'), fontStyle: 'italic' },
  });
  private readonly subscription: vscode.Disposable;

  constructor() {
    const disk = vscode.workspace.createFileSystemWatcher('**/*.java', true, false, true);
    this.subscription = vscode.Disposable.from(
      this.look,
      disk,
      // An open file gets its changes as edits.
      disk.onDidChange((uri) => openDocumentOf(uri.toString()) ?? this.marks.delete(uri.toString())),
      vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
      vscode.workspace.onDidChangeTextDocument((event) => this.followEdit(event)),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => {
        for (const mark of this.marksOf(uri)) mark.savedLine = mark.line;
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        for (const mark of this.marksOf(uri)) mark.line = mark.savedLine;
      }),
    );
  }

  /** In a file with unsaved edits, a failure is marked at its method. */
  showAll(failures: Failure[]): void {
    this.marks.clear();
    for (const { id, message, declaration, ...thrownAt } of failures) {
      const isEdited = openDocumentOf(vscode.Uri.parse(thrownAt.uri).toString())?.isDirty;
      const { uri, line } = isEdited ? declaration : thrownAt;
      this.add(vscode.Uri.parse(uri), line, id, message);
    }
    this.draw();
  }

  /** Takes the marks off the steps that are about to run again. */
  startRun(ids: string[]): void {
    const again = new Set(ids);
    for (const [uri, marks] of this.marks)
      this.marks.set(
        uri,
        marks.filter(({ id }) => !again.has(id)),
      );
    this.editedDuringRun.clear();
    this.draw();
  }

  /** Adds a failure of the run that is going on. */
  showOne(uri: vscode.Uri, line: number, id: string, message: string): void {
    if (this.editedDuringRun.has(uri.toString()) || openDocumentOf(uri.toString())?.isDirty) return;
    this.add(uri, line, id, message);
    this.draw();
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private marksOf(uri: vscode.Uri): Mark[] {
    return this.marks.get(uri.toString()) ?? [];
  }

  /** `line` counts from 1. */
  private add(uri: vscode.Uri, line: number, id: string, message: string): void {
    const marks = this.marksOf(uri);
    marks.push({ id, message, line: line - 1, savedLine: line - 1 });
    this.marks.set(uri.toString(), marks);
  }

  private followEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0) return;
    this.editedDuringRun.add(document.uri.toString());
    let marks = this.marksOf(document.uri);
    if (marks.length === 0) return;
    for (const change of contentChanges) {
      marks = marks.flatMap((mark) => {
        const line = lineAfter(mark.line, change, document);
        return line === undefined ? [] : { ...mark, line };
      });
    }
    this.marks.set(document.uri.toString(), marks);
    this.draw();
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const byLine = new Map<number, Mark[]>();
      for (const mark of this.marksOf(document.uri))
        if (mark.line < document.lineCount) byLine.set(mark.line, [...(byLine.get(mark.line) ?? []), mark]);
      const decorations = [...byLine].map(([line, marks]) => decorationOf(document.lineAt(line), marks));
      editor.setDecorations(this.look, decorations);
    }
  }
}
