// One start of real VS Code, which all topics share. A topic can also run alone, as `node tests/vscode/runs.mjs`.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium } from '../panel/chromium.mjs';
import { CodeServer, installCodeServer } from './code_server.mjs';
import { billing, checkout, createProjects, folder, orders } from './projects.mjs';
import { Workbench } from './workbench.mjs';

const skip = installCodeServer();
const workspaceFile = join(folder, 'shop.code-workspace');
const outsideRequests = [];
let browser;
let settingsVersion = 0;

export const server = new CodeServer(folder);
export let page, code, panel;

function writeWorkspace(settings, paths = [checkout, billing, orders]) {
  // The window's title shows when VS Code has taken them.
  const title = `settings ${++settingsVersion}`;
  const folders = paths.map((path) => ({ path }));
  writeFileSync(workspaceFile, JSON.stringify({ folders, settings: { ...settings, 'window.title': title } }));
  return title;
}

/** Replaces the workspace's settings, and its folders if some are given. */
export async function configure(settings, folders) {
  await page.waitForFunction((title) => document.title.includes(title), writeWorkspace(settings, folders));
}

async function start(isTrusted) {
  createProjects();
  writeWorkspace({});
  const launching = launchChromium(['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']);
  const url = await server.start(isTrusted ? ['--disable-workspace-trust'] : []);
  browser = await launching;
  page = await browser.newPage({ viewport: { width: 1440, height: 860 }, reducedMotion: 'reduce' });
  // A webview's own files have addresses at a CDN, which a service worker answers.
  page.on('request', (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1|[^/]*\.vscode-cdn\.net)/.test(request.url())) outsideRequests.push(request.url());
  });
  code = new Workbench(page);
  panel = code.panel;
  await code.recordInput();
  await page.goto(`${url}?workspace=${encodeURIComponent(workspaceFile)}`);
  await page.locator('.explorer-folders-view').getByText('pom.xml').first().waitFor();
  await code.untilKeysWork();
}

/**
 * A topic starts with no editor open and no setting changed, in a trusted workspace. The first may start untrusted.
 * `step(name, title, work)` goes on from where the last step ended, and leaves a screenshot of that name.
 */
export function topic(title, defineSteps, { isTrusted = true } = {}) {
  describe(title, { skip }, () => {
    let hasFailed = false;
    before(async () => {
      if (browser) await Promise.all([configure({}), code.tidyUp()]);
      else await start(isTrusted);
    });
    defineSteps((name, stepTitle, work) =>
      it(stepTitle, async (test) => {
        if (hasFailed) return test.skip('an earlier step failed');
        hasFailed = true;
        try {
          await work();
          assert.deepEqual(outsideRequests, [], 'nothing is asked of the network');
          hasFailed = false;
        } finally {
          if (hasFailed) for (const event of await code.latestInput()) test.diagnostic(event);
          await code.screenshot(name, hasFailed);
        }
      }),
    );
  });
}

after(async () => {
  await browser?.close();
  server.stop();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});
