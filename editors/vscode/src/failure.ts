import * as vscode from 'vscode';

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /[.!?]$/.test(message) ? message : `${message}.`;
}

/** The user has already been told of it. */
export class ReportedError extends Error {}

/** A notification turns `[text](command:…)` into a link, and messages quote the names of files and tests. */
export function asPlainNotice(text: string): string {
  return `Auto Flow View: ${text.replaceAll('](', '] (')}`;
}

export async function reportingFailure(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ReportedError)) void vscode.window.showErrorMessage(asPlainNotice(messageOf(error)));
  }
}
