import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from './projects.mjs';
import { code, configure, page, panel, server, topic } from './session.mjs';
import { eventually } from './workbench.mjs';

topic('restarts', (step) => {
  step('died', 'a server that dies is started again, with the unsaved text and the results', async () => {
    await configure({ 'autoflowview.syncPreviewWithActiveEditor': true });
    await code.showFlowOf('CheckoutTest');
    await code.command('autoflowview.overlayLastTestRun');
    await code.card('signIn, passed').waitFor();
    await code.goTo(22, 26);
    await page.keyboard.insertText('Before. ');
    await code.card('signIn').getByText('Before.').waitFor();
    await server.killLanguageServer();
    await page.keyboard.insertText('After. ');
    await code.card('signIn, passed').getByText('Before. After.').waitFor();
    await code.command('workbench.action.files.revert');
  });

  step('given-up', 'the panel says so when the server keeps dying, and is back after Restart Server', async () => {
    const stopped = panel.getByRole('alert').getByText('The server has stopped');
    await eventually(async () => {
      if (server.languageServers().length > 0) await server.killLanguageServer();
      assert.ok(await code.notice(/crashed 5 times/).isVisible());
    });
    await stopped.waitFor();
    await code.screenshot('given-up-notice');
    await code.command('autoflowview.restartServer');
    await stopped.waitFor({ state: 'detached' });
    await code.card('signIn, passed').waitFor();
    await code.command('autoflowview.clearTestRunOverlay');
  });

  step('late-failure', 'one server is left when a program that was replaced fails late', async () => {
    const [slow, hasStarted, mayFail] = ['slow', 'slow-started', 'slow-may-fail'].map((name) => join(folder, name));
    const script = `#!/bin/sh\ntouch '${hasStarted}'\nuntil [ -e '${mayFail}' ]; do sleep 0.1; done\nexit 1\n`;
    writeFileSync(slow, script, { mode: 0o755 });
    await configure({ 'autoflowview.serverPath': slow });
    await eventually(() => assert.ok(existsSync(hasStarted) && server.languageServers().length === 0));
    await configure({});
    await code.command('autoflowview.restartServer');
    await eventually(() => assert.equal(server.languageServers().length, 1));
    writeFileSync(mayFail, '');
    await code.outlastDebounce();
    assert.equal(server.languageServers().length, 1);
    assert.equal(await code.notice('Could not start').count(), 0);
  });

  step('arguments', 'the panel answers for the build arguments as soon as they change', async () => {
    await code.showFlowOf('CatalogTest');
    await code.card('search, enabled').waitFor();
    await configure({ 'autoflowview.buildArguments': ['-DskipTests'] });
    await code.card('search, the build skips its tests').waitFor();
    await configure({});
    await code.card('search, enabled').waitFor();
  });

  step('dark', 'the panel follows the theme, and is back after the window is reloaded', async () => {
    await code.card('search').click();
    const background = () => panel.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
    assert.equal(await background(), 'rgb(255, 255, 255)');
    await configure({ 'workbench.colorTheme': 'Dark Modern' });
    await eventually(async () => assert.equal(await background(), 'rgb(31, 31, 31)'));
    await Promise.all([page.waitForEvent('load'), code.command('workbench.action.reloadWindow')]);
    await code.selectedCard('search').waitFor();
  });
});
