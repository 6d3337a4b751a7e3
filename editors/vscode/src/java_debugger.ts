// Attaches whichever extension debugs Java to a test JVM that waits for it.

import * as vscode from 'vscode';
import { asPlainNotice } from './failure';

const usualExtension = 'vscjava.vscode-java-debug';

interface Manifest {
  contributes?: { debuggers?: { type?: string }[] };
}

function hasJavaDebugger(): boolean {
  return vscode.extensions.all.some(({ packageJSON }) =>
    [(packageJSON as Manifest).contributes?.debuggers].flat().some((one) => one?.type === 'java'),
  );
}

/** Says what is missing, if anything is. Returns whether the run is to start. */
export async function confirmDebugger(): Promise<boolean> {
  if (hasJavaDebugger()) return true;
  const message = `Debugging needs the extension “Debugger for Java” (${usualExtension}), which is not installed or is disabled.`;
  const [show, wait] = ['Show Extension', 'Wait for Another Debugger'];
  const choice = await vscode.window.showWarningMessage(asPlainNotice(message), show, wait);
  if (choice === show) await vscode.commands.executeCommand('workbench.extensions.search', `@id:${usualExtension}`);
  return choice === wait;
}

/** Without an extension, the JVM goes on waiting for another debugger, and the panel names its port. */
export async function attachDebugger(
  folder: vscode.WorkspaceFolder | undefined,
  name: string,
  port: number,
): Promise<void> {
  if (!hasJavaDebugger()) return;
  const configuration = { type: 'java', request: 'attach', name, hostName: '127.0.0.1', port };
  if (!(await vscode.debug.startDebugging(folder, configuration)))
    throw new Error(
      `The Java debugger did not attach. The test JVM waits on 127.0.0.1:${port} until you stop the run.`,
    );
}
