import assert from 'node:assert/strict';
import { code, configure, page, panel, server, topic } from './session.mjs';

const scrollTop = () => panel.locator('.graph .viewport').evaluate((view) => view.scrollTop);

topic('the panel, as the user changes tabs', (step) => {
  step('sync', 'follows them only when told to, keeping selection, scroll and results', async () => {
    await code.showFlowOf('CheckoutTest');
    await code.overlayToggle().click();
    await code.card('pay, failed').click();
    await code.openFile('CatalogTest.java');
    await code.outlastDebounce();
    assert.ok(await code.heading('CheckoutTest').isVisible());
    const scrolled = await scrollTop();
    assert.ok(scrolled > 0);

    await configure({ 'autoflowview.syncPreviewWithActiveEditor': true });
    await code.openFile('RefundTest.java');
    await code.heading('RefundTest').waitFor();
    await code.openFile('CheckoutTest.java');
    await code.selectedCard('pay').waitFor();
    assert.equal(await scrollTop(), scrolled);

    await code.goTo(57, 26);
    await page.keyboard.insertText('Now: ');
    await code.card('pay').getByText('Now: The card is charged').waitFor();
    assert.ok(await code.selectedCard('pay, failed').isVisible());
    assert.equal(await scrollTop(), scrolled);
    await code.command('workbench.action.files.revert');
  });

  step('base-class', 'stays when one of its own cards opens a base class', async () => {
    await code.card('@AfterClass, stopShop').press('Enter');
    await code.focusedEditor('StorefrontBase.java').waitFor();
    await code.outlastDebounce();
    assert.ok(await code.heading('CheckoutTest').isVisible());
    await code.overlayToggle().click();
    await code.card('pay, failed').waitFor({ state: 'detached' });
  });

  step('slow-sync', 'ends on the last tab when the server is slower than the user', async () => {
    const [id] = server.languageServers();
    process.kill(id, 'SIGSTOP');
    try {
      for (const name of ['RefundTest.java', 'CatalogTest.java']) {
        await code.openFile(name);
        await code.outlastDebounce();
      }
    } finally {
      process.kill(id, 'SIGCONT');
    }
    await code.heading('CatalogTest').waitFor();
  });
});
