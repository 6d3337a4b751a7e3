// Real runs of Maven. Each takes seconds, so one run serves several steps.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { orders, write } from './projects.mjs';
import { code, configure, page, panel, server, topic } from './session.mjs';
import { eventually } from './workbench.mjs';

const button = (name) => panel.getByRole('button', { name, exact: true });
const read = (name) => readFileSync(join(orders, name), 'utf8');
const declined = [/throw new AssertionError.*;The card was declined$/];

/** As OrderTest reads them. */
function steer(files) {
  for (const [name, exists] of Object.entries(files))
    if (exists) write(join(orders, name), '');
    else rmSync(join(orders, name), { force: true });
}

async function expectCards(...names) {
  for (const name of names) await code.card(name).waitFor();
}

topic('runs', (step) => {
  step('second-click', 'start once on a double click, and go on after a second click', async () => {
    steer({ hold: true, declined: false });
    await configure({ 'autoflowview.syncPreviewWithActiveEditor': true });
    await code.showFlowOf('OrderTest');
    await code.card('ship').click();
    await button('Run with prerequisites').dblclick();
    await expectCards('ship, waiting', 'browse, enabled');
    assert.equal(await page.locator('.notification-toast').count(), 0);
    await button('Run with prerequisites').click();
    await code.notice('“Run OrderTest::ship” has not ended yet').waitFor();
    await code.command('notifications.clearAll');
  });

  step('running', 'give way to one in a chosen profile and <test>, and show each step as it goes', async () => {
    await button('Run in…').click();
    await button('Run in chrome, mvn test · daily.xml').waitFor();
    await code.screenshot('contexts');
    await button('Run in safari, mvn test -Pnightly · nightly.xml').click();
    await page.getByRole('button', { name: 'Stop It and Run' }).click();
    await button('Run in…').click();
    await eventually(() => assert.equal(read('browser'), 'safari'));
    await expectCards('signIn, passed', 'pay, running', 'ship, waiting');
    await panel.getByText('Running: 1 of 3 done').waitFor();
  });

  step('elsewhere', 'outlive the server, and end without pulling the panel off the active file', async () => {
    await server.killLanguageServer();
    await code.openFile('BillingTest.java');
    await code.heading('BillingTest').waitFor();
    await code.command('workbench.action.webview.reloadWebviewAction');
    await panel.getByText('Running: 1 of 3 done').waitFor();
    steer({ hold: false });
    await button('Stop').waitFor({ state: 'detached' });
    await code.outlastDebounce();
    assert.ok(await code.heading('BillingTest').isVisible());
    await code.openFile('OrderTest.java');
    await panel.getByText(/^3 passed, 1 not run/).waitFor();
  });

  step('last-task', 'are followed after Rerun Last Task and a restart, and do not reopen a closed panel', async () => {
    steer({ hold: true, declined: true });
    await code.command('workbench.action.tasks.reRunTask');
    await expectCards('pay, waiting');
    await code.command('workbench.action.tasks.restartTask');
    await expectCards('pay, running');
    await code.closeTab('Flow: OrderTest.java');
    steer({ hold: false });
    await page.locator('.terminal-wrapper.active').getByText('blocked by pay').waitFor();
    await code.outlastDebounce();
    assert.equal(await page.getByRole('tab', { name: 'Flow: ' }).count(), 0);
    await code.showFlowOf('OrderTest');
    await expectCards('pay, failed', 'ship, blocked', 'browse, not run');
  });

  step('failed', 'leave a failure’s message at its line, which it follows through edits', async () => {
    await code.expectFailureMarks('OrderTest.java', declined);
    await code.goTo(3, 1);
    await page.keyboard.insertText('\n\n');
    await code.card('pay').getByText(':13').waitFor();
    await code.expectFailureMarks('OrderTest.java', declined);
    await code.command('workbench.action.files.revert');
    await code.card('pay').getByText(':11').waitFor();
  });

  step('stopped', 'repeat their failures where they failed, and can be stopped', async () => {
    steer({ hold: true, browser: false });
    await button('Rerun failed').click();
    await expectCards('pay, running', 'ship, waiting');
    assert.equal(read('browser'), 'safari');
    await code.expectFailureMarks('OrderTest.java', []);
    await button('Stop').click();
    await panel.getByText('the build was interrupted').waitFor();
    await expectCards('signIn, passed', 'pay, not run');
  });

  step('no-debugger', 'say what is missing for debugging', async () => {
    await code.lens('OrderTest.java', 'Debug with prerequisites').nth(2).click();
    await code.notice('needs the extension “Debugger for Java”').waitFor();
    assert.equal(await button('Stop').count(), 0);
    await code.screenshot('no-debugger-notice');
    await page.getByRole('button', { name: 'Wait for Another Debugger' }).click();
    await panel.getByText('The test JVM listens for a debugger').waitFor();
  });

  step('debugged', 'attach the debugger, which stops in the chosen step', async () => {
    steer({ hold: false, declined: false });
    await code.installExtension(join(import.meta.dirname, 'debugger_stand_in'));
    await code.card('ship').click();
    await button('Debug with prerequisites').click();
    await page.getByRole('button', { name: 'Stop It and Run' }).click();
    const { hostName, port } = await eventually(() => JSON.parse(read('attach.json')));
    await panel.getByText(`debugger on ${hostName}:${port}`).waitFor();
    await code.screenshot('waits-for-debugger');

    const jdb = spawn('jdb', ['-attach', `${hostName}:${port}`], { stdio: ['pipe', 'pipe', 'inherit'] });
    let output = '';
    jdb.stdout.on('data', (chunk) => (output += chunk));
    const answer = async (prompt, commands) => {
      await eventually(() => assert.match(output, prompt));
      jdb.stdin.write(commands);
    };
    try {
      await answer(/main\[1\]/, 'stop in OrderTest.ship\ncont\n');
      await answer(/Breakpoint hit.*OrderTest\.ship\(\), line=17/s, '');
      await expectCards('signIn, passed', 'pay, passed', 'ship, running');
      jdb.stdin.write('cont\n');
      await expectCards('ship, passed', 'browse, not run');
    } finally {
      jdb.kill();
    }
    await code.command('autoflowview.clearTestRunOverlay');
  });
});
