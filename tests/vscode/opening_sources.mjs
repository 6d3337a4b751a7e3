import assert from 'node:assert/strict';
import { code, page, panel, topic } from './session.mjs';

const isEdited = async () => (await page.locator('.tab.dirty').count()) > 0;

topic('opening sources from the panel', (step) => {
  step('card', 'shows an inherited step in its base class, beside the panel', async () => {
    await code.showFlowOf('CheckoutTest');
    await code.card('@BeforeClass, startShop').click();
    const highlight = code.editor('StorefrontBase.java').locator('[class*="TextEditorDecorationType"]');
    await highlight.first().waitFor();
    await highlight.waitFor({ state: 'detached' });
    assert.ok(await code.heading('CheckoutTest').isVisible());
  });

  step('focus', 'keeps the keys in the panel after a click, and gives them to the editor after Enter', async () => {
    await page.keyboard.press('l');
    await panel.locator('.step-row').first().waitFor();
    await page.keyboard.press('l');
    await code.selectedCard('@BeforeClass, startShop').waitFor();
    assert.ok(!(await isEdited()));
    await page.keyboard.press('Enter');
    await code.focusedEditor('StorefrontBase.java').waitFor();
    await code.cursorAt('Ln 14, Col 5 (25 selected)').waitFor();
  });

  step('moved', 'finds a step in the text as it is now, or says that it is gone', async () => {
    await code.openFile('CheckoutTest.java');
    await code.goTo(11, 1);
    await page.keyboard.insertText('\n'.repeat(5));
    await code.outOfDate().waitFor();
    await code.card('signIn').press('Enter');
    await code.cursorAt('Ln 28, Col 5').waitFor();
    await page.keyboard.insertText('public void logIn(String customer) {');
    await code.card('signIn').click();
    await code.notice('CheckoutTest no longer has a method signIn').waitFor();
    await code.openFile('CheckoutTest.java');
    await code.command('workbench.action.files.revert');
  });

  step('uncovered', 'never lets a file from the explorer cover the panel', async () => {
    const openBesidePanel = async () => {
      await panel.getByRole('heading', { level: 1 }).click();
      await page.locator('.editor-group-container.active .tab.active', { hasText: 'Flow: ' }).waitFor();
      await code.inExplorer('testng.xml').click();
      await code.editor('testng.xml').waitFor();
      await page.locator('.tab.active', { hasText: 'Flow: ' }).waitFor();
    };
    await openBesidePanel();
    // Then as the only editor.
    await code.tidyUp();
    await code.inExplorer('testng.xml').click({ button: 'right' });
    await code.chooseInMenu('Open Flow Diagram');
    await openBesidePanel();
  });

  step('unlocked', 'leaves no empty group behind when the panel is closed', async () => {
    await code.closeTab('testng.xml');
    await code.closeTab('Flow: testng.xml');
    await code.inExplorer('testng.xml').click();
    await code.editor('testng.xml').waitFor();
    assert.equal(await page.locator('.editor-group-container').count(), 1);
  });
});
