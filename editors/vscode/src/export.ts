import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { ExportFormat } from '../../../panel/src/bridge';
import { asPlainNotice } from './failure';

const extensions: Record<ExportFormat, string> = { html: 'html', svg: 'svg', mermaid: 'mmd', dot: 'dot' };

/** Asks where to save it. `name` is a class's simple name, or the panel's title. */
export async function saveExport(content: string, format: ExportFormat, root: vscode.Uri, name: string): Promise<void> {
  const stem = name.replace(/\.(java|xml)\b/, '');
  const file = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(root, `${stem}.${extensions[format]}`),
    filters: { [format]: [extensions[format]] },
    title: 'Export Flows',
  });
  if (!file) return;
  await vscode.workspace.fs.writeFile(file, Buffer.from(content));
  void vscode.window.showInformationMessage(asPlainNotice(`Exported ${posix.basename(file.path)}.`));
}
