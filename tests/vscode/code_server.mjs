// Real VS Code, as code-server, with the packaged extension installed and nothing else.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { keybindings } from './keys.mjs';

export const repository = resolve(import.meta.dirname, '../..');
export const binary = resolve(process.env.AFV_BINARY ?? join(repository, 'build/autoflowview'));

const version = '4.114.0';
const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'autoflowview', `code-server-${version}`);
const entry = join(prefix, 'share/code-server/out/node/entry.js');

/** Returns why it cannot be installed, or nothing. In CI that is a failure. */
export function installCodeServer() {
  try {
    if (process.platform !== 'linux') throw new Error('this suite needs Linux');
    if (!existsSync(entry))
      execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', `code-server=${version}`]);
    return undefined;
  } catch (error) {
    if (process.env.CI) throw error;
    return `code-server could not be installed with micromamba: ${error.message.split('\n')[0]}`;
  }
}

export function packageExtension(program, target, output) {
  execFileSync(join(repository, 'editors/vscode/package.sh'), [program, target, output], { stdio: 'pipe' });
}

const quietSettings = {
  'telemetry.telemetryLevel': 'off',
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.enableExperiments': false,
  'workbench.tips.enabled': false,
  'workbench.colorTheme': 'Light Modern',
  'chat.disableAIFeatures': true,
  'extensions.autoUpdate': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'git.enabled': false,
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'editor.cursorBlinking': 'solid',
  'workbench.reduceMotion': 'on',
  'remote.autoForwardPorts': false,
  'explorer.autoReveal': false,
  'security.workspace.trust.startupPrompt': 'never',
  'terminal.integrated.gpuAcceleration': 'off',
};

export class CodeServer {
  constructor(folder) {
    this.home = join(folder, 'home');
    this.extensions = join(this.home, 'extensions');
    this.userData = join(this.home, 'user');
  }

  async start(moreOptions) {
    mkdirSync(join(this.userData, 'User'), { recursive: true });
    writeFileSync(join(this.userData, 'User/settings.json'), JSON.stringify(quietSettings));
    writeFileSync(join(this.userData, 'User/keybindings.json'), JSON.stringify(keybindings));
    const vsix = join(this.home, 'extension.vsix');
    packageExtension(binary, `linux-${process.arch}`, vsix);

    const { home } = this;
    const env = { ...process.env, EXTENSIONS_GALLERY: '{}', HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    env.MAVEN_OPTS = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';
    const node = join(prefix, 'bin/node');
    const common = [entry, '--user-data-dir', this.userData, '--extensions-dir', this.extensions];
    common.push('--disable-telemetry', '--disable-update-check');
    execFileSync(node, [...common, '--install-extension', vsix], { env, stdio: 'pipe' });

    const serving = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-proxy', ...moreOptions];
    this.process = spawn(node, [...common, ...serving], { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    // It has a process group of its own, which would outlive an interrupted test.
    process.once('exit', () => this.stop());
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
    return new Promise((listening, failed) => {
      let output = '';
      this.process.on('exit', () => failed(new Error(`code-server ended: ${output}`)));
      this.process.stdout.on('data', (chunk) => {
        const url = /listening on (http\S+)/.exec((output += chunk))?.[1];
        if (url) listening(url);
      });
    });
  }

  /** The ids of the running language servers that this installation bundles. */
  languageServers() {
    const commandOf = (id) => {
      try {
        return readFileSync(`/proc/${id}/cmdline`, 'utf8').split('\0');
      } catch {
        return [''];
      }
    };
    const isOurs = ([program, command]) => program.startsWith(this.extensions) && command === 'serve';
    return readdirSync('/proc')
      .map(Number)
      .filter((id) => id && isOurs(commandOf(id)));
  }

  async killLanguageServer() {
    const [id] = this.languageServers();
    process.kill(id, 'SIGKILL');
    while (this.languageServers().includes(id)) await sleep(20);
  }

  stop() {
    if (this.process) process.kill(-this.process.pid, 'SIGKILL');
    this.process = undefined;
  }
}
