// One session in real VS Code. Starting it is slow, so each test goes on from where the last one ended.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../panel/chromium.mjs';
import { CodeServer, installCodeServer, repository } from './code_server.mjs';
import { eventually, Workbench } from './workbench.mjs';

const billingTest = `import org.testng.annotations.Test;

public class BillingTest {
  @Test public void invoice() {}
  @Test(dependsOnMethods = "invoice") public void remind() {}
}
`;
const ledger = (members) => `public abstract class Ledger { ${members} }`;
const billingReport = `<testsuite name="BillingTest"><testcase classname="BillingTest" name="invoice"/></testsuite>`;
const longerThanDebounceMs = 1200;

describe('the extension in VS Code', { skip: installCodeServer() }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'afv-vscode-'));
  // The second workspace folder lies below its root, whose colon VS Code escapes like that of a drive.
  const [checkout, firm, marker] = ['checkout', 'firm:v1.2', 'was-started'].map((name) => join(folder, name));
  const billing = join(firm, 'my billïng');
  const workspaceFile = join(folder, 'shop.code-workspace');
  const server = new CodeServer(folder);
  const outsideRequests = [];
  let browser, page, code, panel;
  let hasFailed = false;

  const configure = (settings) =>
    writeFileSync(workspaceFile, JSON.stringify({ folders: [{ path: checkout }, { path: billing }], settings }));
  const toggle = () => panel.getByRole('button', { name: 'Overlay last test run' });
  const selected = () => panel.locator('.card[aria-current]');
  const scrollTop = () => panel.locator('.graph .viewport').evaluate((view) => view.scrollTop);
  const showActiveFile = () => code.command('Auto Flow View: Open Flow Diagram from Active File');
  const step = (name, title, work) =>
    it(title, async (test) => {
      if (hasFailed) return test.skip('an earlier step failed');
      hasFailed = true;
      try {
        await work();
      } catch (error) {
        for (const event of await code.latestInput()) test.diagnostic(event);
        throw error;
      } finally {
        await code.screenshot(name);
      }
      hasFailed = false;
    });

  before(async () => {
    cpSync(join(repository, 'examples/checkout'), checkout, { recursive: true });
    mkdirSync(join(billing, 'ci'), { recursive: true });
    writeFileSync(join(firm, 'settings.gradle'), '');
    writeFileSync(join(firm, 'Ledger.java'), ledger(''));
    writeFileSync(join(billing, 'BillingTest.java'), billingTest);
    writeFileSync(join(billing, 'ci/report.xml'), billingReport);
    writeFileSync(join(folder, 'broken'), `#!/bin/sh\ntouch '${marker}'\nexit 1\n`, { mode: 0o755 });
    configure({ 'autoflowview.serverPath': join(folder, 'broken') });

    const url = await server.start();
    browser = await launchChromium(['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']);
    page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
    // A webview's own files have addresses at a CDN, which a service worker answers.
    page.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1|[^/]*\.vscode-cdn\.net)/.test(request.url()))
        outsideRequests.push(request.url());
    });
    code = new Workbench(page);
    panel = code.panel;
    await code.recordInput();
    await page.goto(`${url}?workspace=${encodeURIComponent(workspaceFile)}`);
    await page.locator('.explorer-folders-view').getByText('pom.xml').waitFor();
  });

  after(async () => {
    await browser?.close();
    server.stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  step('untrusted', 'draws in an untrusted workspace, but runs neither its program nor its build', async () => {
    await code.openFile('RefundTest.java');
    await code.lens('RefundTest.java', 'Run with prerequisites').last().click();
    await code.card('approveRefund').and(selected()).waitFor();
    await code.notice('trust the workspace first').waitFor();
    assert.ok(!existsSync(marker) && !existsSync(join(checkout, 'target/classes')));
  });

  step('failed-start', 'says what to do when the server cannot start, and recovers', async () => {
    await page.getByRole('button', { name: 'Manage Workspace Trust' }).click();
    await page.getByRole('button', { name: 'Trust', exact: true }).click();
    await code.notice(/Could not start .*broken.*Correct the setting autoflowview.serverPath/).waitFor();
    assert.ok(existsSync(marker));
    await code.screenshot('failed-start-notice');
    await page.keyboard.press('Escape');
    configure({});
    await eventually(() => assert.equal(server.languageServers().length, 1));
    await code.command('Notifications: Clear All Notifications');
    await code.command('View: Close All Editor Groups');
  });

  step('late-failure', 'keeps one server when a program that was replaced fails late', async () => {
    const [slow, hasStarted, mayFail] = ['slow', 'slow-started', 'slow-may-fail'].map((name) => join(folder, name));
    const script = `#!/bin/sh\ntouch '${hasStarted}'\nuntil [ -e '${mayFail}' ]; do sleep 0.1; done\nexit 1\n`;
    writeFileSync(slow, script, { mode: 0o755 });
    configure({ 'autoflowview.serverPath': slow });
    await eventually(() => assert.ok(existsSync(hasStarted) && server.languageServers().length === 0));
    configure({});
    await sleep(longerThanDebounceMs);
    await code.command('Auto Flow View: Restart Server');
    await eventually(() => assert.equal(server.languageServers().length, 1));
    writeFileSync(mayFail, '');
    await sleep(longerThanDebounceMs);
    assert.equal(server.languageServers().length, 1);
    assert.equal(await code.notice('Could not start').count(), 0);
  });

  step('card', 'opens an inherited step in its base class, beside the panel', async () => {
    await code.openFile('CheckoutTest.java');
    await showActiveFile();
    await code.card('@BeforeClass, startShop').click();
    await code.editor('StorefrontBase.java').locator('[class*="TextEditorDecorationType"]').first().waitFor();
    await page.locator('[id="status.editor.selection"]', { hasText: 'Ln 14, Col 5 (25 selected)' }).waitFor();
    await code
      .editor('StorefrontBase.java')
      .locator('[class*="TextEditorDecorationType"]')
      .waitFor({ state: 'detached' });
    assert.ok(await code.heading('CheckoutTest').isVisible());
  });

  step('editing', 'draws unsaved edits, and marks, fixes and completes names', async () => {
    await code.openFile('RefundTest.java');
    await code.goTo(17, 70);
    await page.keyboard.type('x');
    await code.editor('RefundTest.java').locator('.squiggly-error').waitFor();
    await code
      .editor('RefundTest.java')
      .locator('.view-line', { hasText: 'requestRefund()' })
      .click({ button: 'right' });
    await code.chooseInMenu('Open Flow Diagram from Active File');
    await code.card('stub, rexquestRefund').waitFor();

    await code.goTo(17, 70);
    await code.command('Show or Focus Hover');
    await page.locator('.monaco-hover', { hasText: 'rexquestRefund' }).waitFor();
    await code.screenshot('diagnostic');
    await code.command('Auto Fix...');
    await code.editor('RefundTest.java').locator('.squiggly-error').waitFor({ state: 'detached' });
    await panel.getByRole('button', { name: 'Refresh' }).click();
    await code.card('stub, rexquestRefund').waitFor({ state: 'detached' });

    await code.openFile('RefundTest.java');
    await code.goTo(11, 78);
    await page.keyboard.press('Control+Space');
    await page.locator('.suggest-widget .monaco-list-row', { hasText: 'smoke' }).waitFor();
    await code.screenshot('completion');
    await page.keyboard.press('Escape');
    await code.command('Show or Focus Hover');
    await page.locator('.monaco-hover', { hasText: 'CheckoutTest.pay' }).waitFor();
  });

  step('overlay', 'overlays and clears the last run, by command and by toggle', async () => {
    await code.openFile('CheckoutTest.java');
    await code.lens('CheckoutTest.java', 'Show flow').first().click();
    await code.heading('CheckoutTest').waitFor();
    await code.command('Auto Flow View: Overlay Last Test Run');
    await code.card('signIn, passed').waitFor();
    await code.command('Auto Flow View: Clear Test Run Overlay');
    await code.card('signIn, passed').waitFor({ state: 'detached' });
    await toggle().click();
    await code.card('pay, failed').waitFor();
  });

  step('sync', 'follows tabs and saves only when told to, keeping selection and scroll', async () => {
    await code.card('pay').click();
    await code.openFile('CatalogTest.java');
    await sleep(longerThanDebounceMs);
    assert.ok(await code.heading('CheckoutTest').isVisible());
    const scrolled = await scrollTop();
    assert.ok(scrolled > 0);

    configure({ 'autoflowview.syncPreviewWithActiveEditor': true });
    await eventually(async () => {
      await code.openFile('CatalogTest.java');
      await code.openFile('RefundTest.java');
      await code.heading('RefundTest').waitFor({ timeout: 3000 });
    });
    await code.openFile('CheckoutTest.java');
    await code.card('pay').and(selected()).waitFor();
    assert.equal(await scrollTop(), scrolled);

    await code.goTo(57, 26);
    await page.keyboard.type('Now: ');
    await page.keyboard.press('Control+s');
    await code.card('pay').getByText('Now: The card is charged').waitFor();
    assert.ok(await code.card('pay, failed').and(selected()).isVisible());
    assert.equal(await scrollTop(), scrolled);

    await code.card('@AfterClass, stopShop').click();
    await code.editor('StorefrontBase.java').waitFor();
    await sleep(longerThanDebounceMs);
    assert.ok(await code.heading('CheckoutTest').isVisible());
    await toggle().click();
    await code.card('pay, failed').waitFor({ state: 'detached' });
  });

  step('slow-sync', 'ends on the last tab when the server is slower than the user', async () => {
    const [id] = server.languageServers();
    process.kill(id, 'SIGSTOP');
    try {
      for (const name of ['RefundTest.java', 'CatalogTest.java']) {
        await code.openFile(name);
        await sleep(longerThanDebounceMs);
      }
    } finally {
      process.kill(id, 'SIGCONT');
    }
    await code.heading('CatalogTest').waitFor();
  });

  step('second-root', 'picks a file of another root, whose reports are where the setting says', async () => {
    configure({ 'autoflowview.testResults.reportGlobs': ['ci/*.xml'] });
    await code.command('Auto Flow View: Open Flow Diagram');
    await code.row('Java or suite files').waitFor();
    await code.screenshot('picker');
    await code.row('Java or suite files').click();
    await code.enterPath(join(billing, 'BillingTest.java'));
    await code.card('remind').click();
    await code.editor('BillingTest.java').waitFor();
    await eventually(async () => {
      await code.command('Auto Flow View: Overlay Last Test Run');
      await code.card('invoice, passed').waitFor({ timeout: 3000 });
    });
    await code.command('Auto Flow View: Clear Test Run Overlay');
    configure({});
  });

  step('suite', 'shows a picked folder, and a suite file from the explorer', async () => {
    await code.command('Auto Flow View: Open Flow Diagram');
    await code.row('A folder').click();
    await code.enterPath(`${join(checkout, 'src')}/`);
    for (const name of ['CatalogTest', 'CheckoutTest', 'RefundTest']) await panel.getByText(name).first().waitFor();
    await code.screenshot('folder');
    await page.locator('.explorer-folders-view').getByText('testng.xml').click({ button: 'right' });
    await code.chooseInMenu('Open Flow Diagram');
    await code.heading('testng.xml').waitFor();
  });

  step('tree', 'lists the flows of every root, and notices changes in and above the folders', async () => {
    await page.getByRole('tab', { name: 'Auto Flow View' }).click();
    await page.locator('.sidebar').getByText('CatalogTest').waitFor();
    writeFileSync(join(billing, 'DunningTest.java'), billingTest.replace('BillingTest', 'DunningTest extends Ledger'));
    const row = page.locator('.sidebar .monaco-list-row', { hasText: 'DunningTest' });
    await row.getByText('2 tests').waitFor();
    writeFileSync(join(firm, 'Ledger.java'), ledger('@org.testng.annotations.Test public void book() {}'));
    await row.getByText('3 tests').waitFor();
    await page.locator('.sidebar').getByText('DunningTest').click();
    await code.heading('DunningTest').waitFor();
  });

  step('export', 'exports the flow', async () => {
    await panel.getByRole('button', { name: 'Export' }).click();
    await panel.getByRole('button', { name: 'SVG picture' }).click();
    await eventually(async () => assert.equal(await code.input.inputValue(), join(firm, 'DunningTest.svg')));
    await code.enterPath(join(billing, 'flow.svg'));
    await code.notice('Exported flow.svg').waitFor();
    assert.match(readFileSync(join(billing, 'flow.svg'), 'utf8'), /<svg[^]*remind/);
  });

  step('rename', 'keeps up with a file that is renamed', async () => {
    await code.card('remind').click();
    await code.editor('DunningTest.java').and(page.locator('.focused')).waitFor();
    await code.command('File: Reveal Active File in Explorer View');
    await page.locator('.explorer-folders-view .monaco-list-row.focused', { hasText: 'DunningTest.java' }).waitFor();
    await page.keyboard.press('F2');
    await page.locator('.explorer-folders-view input').fill('Dunning.java');
    await page.keyboard.press('Enter');
    await page.getByRole('tab', { name: 'Flow: Dunning.java' }).waitFor();
    await code.lens('Dunning.java', 'Show flow').first().waitFor();
    await page.getByRole('tab', { name: 'Auto Flow View' }).click();
  });

  step('restart', 'starts the server again when it dies, and when asked', async () => {
    for (const end of [(id) => process.kill(id, 'SIGKILL'), () => code.command('Auto Flow View: Restart Server')]) {
      const [former] = server.languageServers();
      await end(former);
      await eventually(() =>
        assert.deepEqual(
          server.languageServers().map((id) => id !== former),
          [true],
        ),
      );
      await page.locator('.sidebar').getByText('CatalogTest').click();
      await code.heading('CatalogTest').waitFor();
      await page.locator('.sidebar').getByText('CheckoutTest').click();
      await code.heading('CheckoutTest').waitFor();
    }
  });

  step('arguments', 'answers for the build arguments as soon as they change', async () => {
    await page.locator('.sidebar').getByText('CatalogTest').click();
    await code.card('search, enabled').waitFor();
    configure({ 'autoflowview.buildArguments': ['-DskipTests'] });
    await code.card('search, the build skips its tests').waitFor();
    configure({});
    await code.card('search, enabled').waitFor();
    await page.locator('.sidebar').getByText('CheckoutTest').click();
    await code.heading('CheckoutTest').waitFor();
  });

  step('dark', 'follows the theme, and is back after a reload', async () => {
    await code.card('applyCoupon').click();
    const background = () => panel.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
    assert.equal(await background(), 'rgb(255, 255, 255)');
    configure({ 'workbench.colorTheme': 'Dark Modern' });
    await eventually(async () => assert.equal(await background(), 'rgb(31, 31, 31)'));
    await Promise.all([page.waitForEvent('load'), code.command('Developer: Reload Window')]);
    await code.card('applyCoupon').and(selected()).waitFor();
  });

  step('run', 'runs a step with its prerequisites as a task, and overlays that run alone', async () => {
    await panel.getByRole('button', { name: 'Run with prerequisites' }).click();
    await code.card('applyCoupon, waiting').waitFor();
    await code.card('applyCoupon, passed').waitFor({ timeout: 300_000 });
    await code.card('pay, not run').waitFor({ timeout: 60_000 });
    for (const name of ['signIn, passed', 'applyCoupon, passed']) assert.equal(await code.card(name).count(), 1, name);
  });

  it('asks for nothing from the network', () => assert.deepEqual(outsideRequests, []));
});
