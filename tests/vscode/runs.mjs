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
const untilEnded = () => button('Stop').waitFor({ state: 'detached' });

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
  step('running', 'show each step as it goes, and a double click starts only one', async () => {
    steer({ hold: true, declined: true });
    await configure({ 'autoflowview.syncPreviewWithActiveEditor': true });
    await code.showFlowOf('OrderTest');
    await code.card('ship').click();
    await button('Run with prerequisites').dblclick();
    await expectCards('signIn, passed', 'pay, running', 'ship, waiting', 'browse, enabled');
    await panel.getByText('Running: 1 of 3 done').waitFor();
  });

  step('second-click', 'go on through a second click, a hidden panel and the death of the server', async () => {
    await button('Run with prerequisites').click();
    await code.notice('“Run OrderTest::ship” has not ended yet').waitFor();
    await code.screenshot('second-click-notice');
    await code.command('notifications.clearAll');
    await server.killLanguageServer();
    await code.command('workbench.action.webview.reloadWebviewAction');
    await expectCards('signIn, passed', 'pay, running', 'ship, waiting');
  });

  step('failed', 'end with their own results, and with the failure at its line', async () => {
    steer({ hold: false });
    await expectCards('pay, failed', 'ship, blocked', 'browse, not run');
    await code.expectFailureMarks('OrderTest.java', declined);
    await code.goTo(3, 1);
    await page.keyboard.insertText('\n\n');
    await code.card('pay').getByText(':13').waitFor();
    await code.expectFailureMarks('OrderTest.java', declined);
    await code.command('workbench.action.files.revert');
  });

  step('rerun-failed', 'repeat their failures, and leave the panel on the file that the user turned to', async () => {
    steer({ hold: true, declined: false });
    await button('Rerun failed').click();
    await expectCards('pay, running', 'ship, waiting');
    await code.expectFailureMarks('OrderTest.java', []);
    await code.openFile('BillingTest.java');
    await code.heading('BillingTest').waitFor();
    steer({ hold: false });
    await untilEnded();
    await code.outlastDebounce();
    assert.ok(await code.heading('BillingTest').isVisible());
    await code.openFile('OrderTest.java');
    await panel.getByText(/^3 passed, 1 not run/).waitFor();
  });

  step('chosen', 'take place in the profile and <test> that the user chooses', async () => {
    await code.card('pay').click();
    await button('Run in…').click();
    await button('Run in chrome, mvn test · daily.xml').waitFor();
    await code.screenshot('contexts');
    await button('Run in safari, mvn test -Pnightly · nightly.xml').click();
    await panel.getByText(/^2 passed, 2 not run/).waitFor();
    assert.equal(read('browser'), 'safari');
  });

  step('last-task', 'are followed after Rerun Last Task and a restart, and do not reopen a closed panel', async () => {
    steer({ hold: true, declined: true });
    await code.command('workbench.action.tasks.reRunTask');
    await expectCards('pay, waiting');
    await code.command('workbench.action.tasks.restartTask');
    await expectCards('pay, running');
    await code.closeTab('Flow: OrderTest.java');
    steer({ hold: false });
    await code.expectFailureMarks('OrderTest.java', declined);
    await page.getByText('terminated with exit code').waitFor();
    await code.outlastDebounce();
    assert.equal(await page.getByRole('tab', { name: 'Flow: ' }).count(), 0);
    await code.showFlowOf('OrderTest');
    await expectCards('pay, failed');
  });

  step('stopped', 'repeat a failure in its profile, and can be stopped', async () => {
    steer({ hold: true, browser: false });
    await button('Rerun failed').click();
    await expectCards('pay, running');
    assert.equal(read('browser'), 'safari');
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
    await button('Stop').waitFor();
  });

  step('debugged', 'give way to a new one, whose debugger stops in the chosen step', async () => {
    steer({ hold: false, declined: false });
    await code.installExtension(join(import.meta.dirname, 'debugger_stand_in'));
    await code.card('ship').click();
    await button('Debug with prerequisites').click();
    await page.getByRole('button', { name: 'Stop It and Run' }).click();
    await expectCards('ship, waiting');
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
