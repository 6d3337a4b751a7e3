import { relative, sep } from 'node:path';
import * as vscode from 'vscode';

const section = 'autoflowview';

export const syncSetting = `${section}.syncPreviewWithActiveEditor`;

export function followsEditor(): boolean {
  return vscode.workspace.getConfiguration().get(syncSetting, false);
}

const globsKey = 'testResults.reportGlobs';

/** Patterns start from `own`, so a folder's path need not stand in one, where its brackets would be read as a pattern. */
function withFolder(glob: string, own: vscode.WorkspaceFolder | undefined): string {
  const [variable, name] = /^\$\{workspaceFolder(?::(.+?))?\}[/\\]?/.exec(glob) ?? [];
  const rest = glob.slice(variable?.length);
  const unknown = /\$\{.*?\}/.exec(rest)?.[0];
  if (unknown)
    throw new Error(
      `The setting ${section}.${globsKey} has ${unknown} in “${glob}”. A pattern may only start with \${workspaceFolder} or \${workspaceFolder:NAME}.`,
    );
  if (!variable) return glob;
  const folder = name ? vscode.workspace.workspaceFolders?.find((one) => one.name === name) : own;
  if (name && !folder)
    throw new Error(`The setting ${section}.${globsKey} names the workspace folder “${name}”, which is not open.`);
  const way = folder && own ? relative(own.uri.fsPath, folder.uri.fsPath) : folder?.uri.fsPath;
  return way ? `${way.replaceAll(sep, '/')}/${rest}` : rest || '.';
}

/** Nothing for the defaults, which the server applies to the whole project and not only to the workspace folder. */
export function reportGlobsFor(uris: string[]): string[] | undefined {
  const uri = uris[0] ? vscode.Uri.parse(uris[0]) : undefined;
  const settings = vscode.workspace.getConfiguration(section, uri);
  const globs = settings.get(globsKey);
  if (JSON.stringify(globs) === JSON.stringify(settings.inspect(globsKey)?.defaultValue)) return undefined;
  // VS Code does not enforce the manifest's type.
  if (!Array.isArray(globs) || !globs.every((glob) => typeof glob === 'string'))
    throw new Error(
      `The setting ${section}.${globsKey} must be a list of patterns, such as ["reports/*.xml"], but it is ${JSON.stringify(globs)}.`,
    );
  return globs.map((glob) => withFolder(glob, uri && vscode.workspace.getWorkspaceFolder(uri)));
}

export const serverPathSetting = `${section}.serverPath`;

/** The manifest makes VS Code leave out the value of an untrusted workspace. */
export function configuredServer(): string {
  return vscode.workspace.getConfiguration().get(serverPathSetting, '');
}

export const buildArgumentsSetting = `${section}.buildArguments`;

/** They can name files outside the workspace, so the manifest leaves out those of an untrusted one too. */
export function buildArguments(): string[] {
  const given = vscode.workspace.getConfiguration().get(buildArgumentsSetting);
  // VS Code does not enforce the manifest's type.
  return [given].flat().filter((item): item is string => typeof item === 'string' && item !== '');
}
