import { code, page, topic } from './session.mjs';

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
});
