import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as vscode from 'vscode';
import { LanguageClient, LSPErrorCodes, ResponseError, State, type Middleware } from 'vscode-languageclient/node';
import { asPlainNotice, messageOf, ReportedError } from './failure';
import type { Requests, RunEvent } from './protocol';
import { buildArguments, configuredServer, serverPathSetting } from './settings';

const stoppedMessage = 'The server has stopped. Run “Auto Flow View: Restart Server”.';

/** Renaming a group edits build files too, so the server needs their unsaved text. */
const documentSelector = ['**/*.{java,xml,gradle,gradle.kts}', '**/{gradle.properties,maven.config}'].map(
  (pattern) => ({ scheme: 'file', pattern }),
);

interface RunNews {
  events: string;
  event: RunEvent;
}

/** The server works, but what it was asked about cannot be done or does not exist. */
export function isRefusal(error: unknown): boolean {
  return error instanceof ResponseError && error.code === LSPErrorCodes.RequestFailed;
}

/** Other editors have no debugger to attach, so the server leaves this lens to us. */
const withDebugLenses: Middleware = {
  provideCodeLenses: async (document, token, next) =>
    (await next(document, token))?.flatMap((lens) => {
      if (lens.command?.command !== 'autoflowview.runWithPrerequisites') return lens;
      const debug = {
        ...lens.command,
        title: 'Debug with prerequisites',
        command: 'autoflowview.debugWithPrerequisites',
      };
      return [lens, new vscode.CodeLens(lens.range, debug)];
    }),
};

/** The language server. Its client restarts it if it dies, and gives up after five deaths in three minutes. */
export class Server {
  private readonly output = vscode.window.createOutputChannel('Auto Flow View', { log: true });
  private readonly checked = new vscode.EventEmitter<void>();
  private readonly heardOfRun = new vscode.EventEmitter<RunNews>();
  private readonly restarted = new vscode.EventEmitter<void>();
  private readonly died = new vscode.EventEmitter<Error>();
  private hasRun = false;
  private client: Promise<LanguageClient> | undefined;

  /** The workspace has changed, and has been checked again. */
  readonly onDidCheck = this.checked.event;
  readonly onRunEvent = this.heardOfRun.event;
  /** A new server knows nothing of the last one's scans and runs. */
  readonly onDidRestart = this.restarted.event;
  readonly onDidDie = this.died.event;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get program(): string {
    const name = process.platform === 'win32' ? 'autoflowview.exe' : 'autoflowview';
    return configuredServer() || this.context.asAbsolutePath(`bin/${name}`);
  }

  async request<Name extends keyof Requests>(name: Name, params: Requests[Name][0]): Promise<Requests[Name][1]> {
    const client = await this.start();
    if (client.state === State.Stopped || client.state === State.StartFailed) throw new Error(stoppedMessage);
    return client.sendRequest(`autoflowview/${name}`, params);
  }

  /** `events` is the file that the answer to `runCommands` named. */
  async tellOfRun(name: 'didStartRun' | 'didEndRun', events: string): Promise<void> {
    await (await this.start()).sendNotification(`autoflowview/${name}`, { events });
  }

  start(): Promise<LanguageClient> {
    if (this.client) return this.client;
    const client = this.launch().catch((error: unknown) => {
      const message = `Could not start ${this.program}. ${this.advice()}`;
      this.output.error(messageOf(error));
      // If it was stopped meanwhile, another may be running in its place.
      if (this.client === client) {
        this.client = undefined;
        void this.offerHelp(message);
      }
      throw new ReportedError(message);
    });
    this.client = client;
    return client;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async stop(): Promise<void> {
    const stopping = this.client;
    this.client = undefined;
    // One that never started, or has died, cannot be stopped.
    await stopping?.then((client) => client.dispose()).catch(() => undefined);
  }

  private async launch(): Promise<LanguageClient> {
    // Not the workspace, where Windows would look first for a program that is given by name.
    const cwd = this.context.extensionPath;
    const { stdout } = await promisify(execFile)(this.program, ['--version'], { cwd, timeout: 30_000 });
    if (!stdout.startsWith('autoflowview')) throw new Error(`${this.program} is not autoflowview`);
    const client = new LanguageClient(
      'autoflowview',
      'Auto Flow View',
      { command: this.program, args: ['serve', '--', ...buildArguments()], options: { cwd } },
      {
        documentSelector,
        outputChannel: this.output,
        middleware: withDebugLenses,
      },
    );
    client.onNotification('autoflowview/didCheck', () => this.checked.fire());
    client.onNotification('autoflowview/runEvent', (news: RunNews) => this.heardOfRun.fire(news));
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped && this.client) this.died.fire(new Error(stoppedMessage));
      if (newState !== State.Running) return;
      if (this.hasRun) this.restarted.fire();
      this.hasRun = true;
    });
    await client.start();
    return client;
  }

  private advice(): string {
    if (configuredServer()) return `Correct the setting ${serverPathSetting}, or clear it to use the bundled program.`;
    const platform = `${process.platform}-${process.arch}`;
    return `Install the extension’s package for ${platform}, or name a working program in the setting ${serverPathSetting}.`;
  }

  private async offerHelp(message: string): Promise<void> {
    const choice = await vscode.window.showErrorMessage(asPlainNotice(message), 'Open Settings', 'Show Output');
    if (choice === 'Show Output') this.output.show();
    if (choice === 'Open Settings')
      await vscode.commands.executeCommand('workbench.action.openSettings', serverPathSetting);
  }
}
