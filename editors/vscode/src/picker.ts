import * as vscode from 'vscode';

interface Choice extends vscode.QuickPickItem {
  pick: () => Thenable<vscode.Uri[] | undefined> | vscode.Uri[];
}

/** Asks for files or a folder. One dialog cannot offer both on Windows and Linux. */
export async function pickSources(): Promise<vscode.Uri[] | undefined> {
  const dialog = { openLabel: 'Open Flow Diagram', title: 'Open Flow Diagram' };
  const choices: Choice[] = [
    {
      label: '$(file) Java or suite files…',
      pick: () => vscode.window.showOpenDialog({ ...dialog, canSelectMany: true, filters: { Tests: ['java', 'xml'] } }),
    },
    {
      label: '$(folder) A folder…',
      pick: () => vscode.window.showOpenDialog({ ...dialog, canSelectFiles: false, canSelectFolders: true }),
    },
    ...(vscode.workspace.workspaceFolders ?? []).map(({ name, uri }) => ({
      label: `$(root-folder) ${name}`,
      description: 'the whole workspace folder',
      pick: () => [uri],
    })),
  ];
  const choice = await vscode.window.showQuickPick(choices, { placeHolder: 'Show the flows of…' });
  return choice?.pick();
}
