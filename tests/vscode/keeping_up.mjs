import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { billing, billingTest, write } from './projects.mjs';
import { code, configure, page, panel, topic } from './session.mjs';

const file = join(billing, 'BillingTest.java');
const stub = () => code.card('stub, inxvoice');

async function misspell() {
  await code.goTo(5, 31);
  await page.keyboard.type('x');
}

topic('the panel, as the sources change', (step) => {
  step('out-of-date', 'says that it is out of date, for as long as it is', async () => {
    await code.showFlowOf('BillingTest');
    await misspell();
    await code.outOfDate().waitFor();
    assert.equal(await stub().count(), 0);
    await code.screenshot('out-of-date-notice');
    await page.keyboard.press('Control+z');
    await code.outOfDate().waitFor({ state: 'detached' });
    await misspell();
    await code.outOfDate().getByRole('button', { name: 'Refresh' }).click();
    await stub().waitFor();
    assert.equal(await code.outOfDate().count(), 0);
  });

  step('synced', 'with sync on, follows a quick fix, typing, a revert and the disk', async () => {
    await configure({ 'autoflowview.syncPreviewWithActiveEditor': true });
    await code.goTo(5, 31);
    await code.command('editor.action.autoFix');
    await stub().waitFor({ state: 'detached' });
    await misspell();
    await stub().waitFor();
    await code.command('workbench.action.files.revert');
    await stub().waitFor({ state: 'detached' });
    write(file, billingTest.replace('remind', 'chase'));
    await code.card('chase').waitFor();
  });

  step('deleted', 'stops drawing a file that is deleted, until it is back', async () => {
    rmSync(file);
    await panel.getByRole('alert').getByText('deleted or moved').waitFor();
    assert.equal(await code.card('invoice').count(), 0);
    await code.screenshot('deleted-notice');
    write(file, billingTest);
    await code.card('remind').waitFor();
  });

  step('new-class', 'turns to the active file when it gets its first test', async () => {
    await code.openFile('Fresh.java');
    await code.outlastDebounce();
    assert.ok(await code.heading('BillingTest').isVisible());
    await code.goTo(2, 1);
    await page.keyboard.insertText('@org.testng.annotations.Test public void first() {}');
    await code.card('first').waitFor();
    await code.command('workbench.action.files.revert');
    await code.heading('No tests in Fresh.java').waitFor();
  });
});
