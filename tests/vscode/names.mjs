import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { billing } from './projects.mjs';
import { code, page, topic } from './session.mjs';
import { eventually } from './workbench.mjs';

/** Saves all, and expects a quoted name to stand so often in ParcelTest and in its suite file. */
function expectUses(name, counts) {
  const countIn = (file) => readFileSync(join(billing, file), 'utf8').split(`"${name}"`).length - 1;
  return eventually(async () => {
    await code.command('workbench.action.files.saveAll');
    assert.deepEqual(['ParcelTest.java', 'parcels.xml'].map(countIn), counts);
  });
}

topic('names in annotations', (step) => {
  step('diagnostic', 'are marked when misspelt, drawn unsaved, and fixed', async () => {
    await code.openFile('RefundTest.java');
    const editor = code.editor('RefundTest.java');
    await code.goTo(17, 70);
    await page.keyboard.type('x');
    await editor.locator('.squiggly-error').waitFor();
    await editor.locator('.view-line', { hasText: 'requestRefund()' }).click({ button: 'right' });
    await code.chooseInMenu('Open Flow Diagram from Active File');
    await code.card('stub, rexquestRefund').waitFor();

    await code.goTo(17, 70);
    await code.command('editor.action.showHover');
    await page.locator('.monaco-hover', { hasText: 'rexquestRefund' }).waitFor();
    await code.command('editor.action.autoFix');
    await editor.locator('.squiggly-error').waitFor({ state: 'detached' });
    await code.refresh();
    await code.card('stub, rexquestRefund').waitFor({ state: 'detached' });
  });

  step('completion', 'are completed, and explained on hover', async () => {
    await code.openFile('RefundTest.java');
    await code.goTo(11, 78);
    await page.keyboard.press('Control+Space');
    await page.locator('.suggest-widget .monaco-list-row', { hasText: 'smoke' }).waitFor();
    await page.keyboard.press('Escape');
    await code.command('editor.action.showHover');
    await page.locator('.monaco-hover', { hasText: 'CheckoutTest.pay' }).waitFor();
  });

  step('renamed-method', 'follow a renamed method with one quick fix, in suite files too', async () => {
    await code.openFile('ParcelTest.java');
    await code.goTo(5, 36);
    await page.keyboard.press('Control+d');
    await page.keyboard.insertText('putInBox');
    const errors = code.editor('ParcelTest.java').locator('.squiggly-error');
    await errors.nth(1).waitFor();
    await page
      .locator('.editor-instance [class*="light-bulb"], .editor-instance [class*="lightbulb"]')
      .first()
      .waitFor();
    await page.keyboard.press('Control+.');
    await page.locator('.action-widget').getByText('Change all 3 uses of "wrap" to "putInBox"').waitFor();
    await code.screenshot('quick-fix');
    await page.keyboard.press('Enter');
    await expectUses('putInBox', [2, 1]);
    await errors.first().waitFor({ state: 'detached' });
  });

  step('renamed-group', 'of a group are renamed together, with the constant that has the name', async () => {
    await code.openFile('ParcelTest.java');
    await code.goTo(8, 29);
    await page.keyboard.press('F2');
    await page.locator('.rename-box input:focus').fill('mail');
    await page.keyboard.press('Enter');
    await expectUses('mail', [2, 1]);
    assert.match(readFileSync(join(billing, 'ParcelTest.java'), 'utf8'), /POST = "mail"[^]*groups = POST/);
  });
});
