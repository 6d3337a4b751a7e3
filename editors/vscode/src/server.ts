import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as vscode from 'vscode';
import { LanguageClient, State } from 'vscode-languageclient/node';
import { asPlainNotice, messageOf, ReportedError } from './failure';
import type { Requests, RunEvent } from './protocol';
import { buildArguments, configuredServer, serverPathSetting } from './settings';

/** The language server. Its client restarts it if it dies, and gives up after five deaths in three minutes. */
export class Server {
  private readonly output = vscode.window.createOutputChannel('Auto Flow View', { log: true });
  private readonly checked = new vscode.EventEmitter<void>();
  private readonly heardOfRun = new vscode.EventEmitter<RunEvent>();
  private client: Promise<LanguageClient> | undefined;

  /** The workspace has changed, and has been checked again. */
  readonly onDidCheck = this.checked.event;
  readonly onRunEvent = this.heardOfRun.event;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get program(): string {
    const name = process.platform === 'win32' ? 'autoflowview.exe' : 'autoflowview';
    return configuredServer() || this.context.asAbsolutePath(`bin/${name}`);
  }

  async request<Name extends keyof Requests>(name: Name, params: Requests[Name][0]): Promise<Requests[Name][1]> {
    const client = await this.start();
    if (client.state === State.Stopped || client.state === State.StartFailed)
      throw new Error('The server has stopped. Run “Auto Flow View: Restart Server”.');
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
      { documentSelector: [{ scheme: 'file', pattern: '**/*.{java,xml}' }], outputChannel: this.output },
    );
    client.onNotification('autoflowview/didCheck', () => this.checked.fire());
    client.onNotification('autoflowview/runEvent', ({ event }: { event: RunEvent }) => this.heardOfRun.fire(event));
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
