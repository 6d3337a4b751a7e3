import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { binary, packageExtension, repository } from './code_server.mjs';

const manifest = JSON.parse(readFileSync(join(repository, 'editors/vscode/package.json'), 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'afv-package-'));
after(() => rmSync(folder, { recursive: true }));

test('the extension has the version of the program', () => {
  assert.equal(execFileSync(binary, ['--version'], { encoding: 'utf8' }).trim(), `autoflowview ${manifest.version}`);
});

test('the default report globs are those that the program searches', () => {
  const globs = manifest.contributes.configuration.properties['autoflowview.testResults.reportGlobs'].default;
  const { diagnostics } = JSON.parse(execFileSync(binary, ['results', '--format', 'json'], { cwd: folder }));
  assert.equal(
    /searched (.*)/.exec(diagnostics.find(({ code }) => code === 'no-reports').message)[1],
    globs.join(', '),
  );
});

test('an untrusted workspace chooses neither the program nor the build arguments', () => {
  assert.deepEqual(manifest.capabilities.untrustedWorkspaces.restrictedConfigurations, [
    'autoflowview.serverPath',
    'autoflowview.buildArguments',
  ]);
});

test('a Windows package holds its program and all licences, and no more', () => {
  writeFileSync(join(folder, 'program'), 'the program');
  writeFileSync((process.env.AFV_NOTICES = join(folder, 'notices')), 'notices of the program');
  packageExtension(join(folder, 'program'), 'win32-x64', join(folder, 'a b.vsix'));
  execFileSync('python3', ['-m', 'zipfile', '-e', 'a b.vsix', '.'], { cwd: folder });
  const read = (file) => readFileSync(join(folder, file), 'utf8');

  assert.match(read('extension.vsixmanifest'), /TargetPlatform="win32-x64"/);
  assert.equal(read('extension/bin/autoflowview.exe'), 'the program');
  assert.match(
    read('extension/THIRD-PARTY-NOTICES.txt'),
    /^notices of the program[^]*== vscode-languageclient ==[^]*MIT/,
  );
  assert.deepEqual(readdirSync(join(folder, 'extension')).sort(), [
    'LICENSE.txt',
    'THIRD-PARTY-NOTICES.txt',
    'bin',
    'media',
    'out',
    'package.json',
    'readme.md',
  ]);
});
