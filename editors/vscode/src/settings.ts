import * as vscode from 'vscode';

const section = 'autoflowview';

export function followsEditor(): boolean {
  return vscode.workspace.getConfiguration(section).get('syncPreviewWithActiveEditor', false);
}

/** Nothing for the defaults, which the server applies to the whole project and not only to the workspace folder. */
export function reportGlobsFor(uris: string[]): string[] | undefined {
  const key = 'testResults.reportGlobs';
  const settings = vscode.workspace.getConfiguration(section, uris[0] ? vscode.Uri.parse(uris[0]) : undefined);
  const globs = settings.get<string[]>(key);
  return JSON.stringify(globs) === JSON.stringify(settings.inspect(key)?.defaultValue) ? undefined : globs;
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
