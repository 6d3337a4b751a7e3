import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, folder } from './projects.mjs';
import { code, configure, page, panel, server, topic } from './session.mjs';
import { eventually } from './workbench.mjs';

const [broken, marker] = ['broken', 'was-started'].map((name) => join(folder, name));

topic(
  'an untrusted workspace',
  (step) => {
    step('untrusted', 'is drawn, but chooses no program or build arguments, and runs no build', async () => {
      writeFileSync(broken, `#!/bin/sh\ntouch '${marker}'\nexit 1\n`, { mode: 0o755 });
      await configure({ 'autoflowview.serverPath': broken, 'autoflowview.buildArguments': ['-DskipTests'] });
      await code.openFile('RefundTest.java');
      await code.lens('RefundTest.java', 'Run with prerequisites').last().click();
      await code.selectedCard('approveRefund, enabled').waitFor();
      await code.notice('trust the workspace first').waitFor();
      await code.command('notifications.clearAll');
      await panel.getByRole('button', { name: 'Debug with prerequisites' }).click();
      await code.notice('trust the workspace first').waitFor();
      assert.ok(!existsSync(marker) && !existsSync(join(checkout, 'target/classes')));
    });

    step('failed-start', 'gets its own program once it is trusted, and is told if that cannot start', async () => {
      await page.getByRole('button', { name: 'Manage Workspace Trust' }).click();
      await page.getByRole('button', { name: 'Trust', exact: true }).click();
      await code.notice(/Could not start .*broken.*Correct the setting autoflowview.serverPath/).waitFor();
      assert.ok(existsSync(marker));
      await page.locator('.monaco-modal-editor-block').click({ position: { x: 5, y: 200 } });
      await page.locator('.monaco-modal-editor-block').waitFor({ state: 'detached' });
      await configure({});
      await eventually(() => assert.equal(server.languageServers().length, 1));
    });
  },
  { isTrusted: false },
);
