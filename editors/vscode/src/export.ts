import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { ExportFormat } from '../../../panel/src/bridge';
import { asPlainNotice, messageOf } from './failure';
import type { Exported } from './protocol';

const extensions: Record<ExportFormat, string> = { html: 'html', svg: 'svg', mermaid: 'mmd', dot: 'dot' };

/** Asks where to save it. `name` is a class's simple name, or the panel's title. */
export async function saveExport(
  { content, warning }: Exported,
  format: ExportFormat,
  root: vscode.Uri,
  name: string,
): Promise<void> {
  const stem = name.replace(/\.(java|xml)\b/, '');
  const file = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(root, `${stem}.${extensions[format]}`),
    filters: { [format]: [extensions[format]] },
    title: 'Export Flows',
  });
  if (!file) return;
  await vscode.workspace.fs.writeFile(file, Buffer.from(content));
  const done = `Exported ${posix.basename(file.path)}`;
  if (warning) void vscode.window.showWarningMessage(asPlainNotice(`${done}, but ${messageOf(warning)}`));
  else void vscode.window.showInformationMessage(asPlainNotice(`${done}.`));
}
