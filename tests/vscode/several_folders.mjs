import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { billing, billingTest, checkout, firm, folder, ledger, orders, write } from './projects.mjs';
import { code, configure, page, panel, topic } from './session.mjs';
import { eventually } from './workbench.mjs';

const inTree = (name) => page.locator('.sidebar .monaco-list-row', { hasText: name });
const tab = (name) => page.getByRole('tab', { name });

async function exportAs(format, file) {
  await panel.getByRole('button', { name: 'Export' }).click();
  await panel.getByRole('button', { name: format }).click();
  await eventually(async () => assert.equal(await code.input.inputValue(), join(firm, file)));
  await code.enterPath(join(billing, file));
}

topic('a workspace of several folders', (step) => {
  step('picked', 'shows a picked file of another root, and a picked folder', async () => {
    await code.command('autoflowview.openFlowDiagram');
    await code.row('Java or suite files').click();
    await code.enterPath(join(billing, 'BillingTest.java'));
    await code.card('remind').click();
    await code.editor('BillingTest.java').waitFor();

    await code.command('autoflowview.openFlowDiagram');
    await code.row('A folder').click();
    await code.enterPath(`${join(checkout, 'src')}/`);
    for (const name of ['CatalogTest', 'CheckoutTest', 'RefundTest']) await panel.getByText(name).first().waitFor();
  });

  step('tree', 'lists the flows of every root, and notices changes in and above the folders', async () => {
    await tab('Auto Flow View').click();
    await inTree('CatalogTest').waitFor();
    write(join(billing, 'DunningTest.java'), billingTest.replace('BillingTest', 'DunningTest extends Ledger'));
    await inTree('DunningTest').getByText('2 tests').waitFor();
    write(join(firm, 'Ledger.java'), ledger('@org.testng.annotations.Test public void book() {}'));
    await inTree('DunningTest').getByText('3 tests').waitFor();
    await inTree('DunningTest').click();
    await code.heading('DunningTest').waitFor();
  });

  step('export', 'exports the flow, and warns of a chart that Mermaid will refuse', async () => {
    await exportAs('SVG picture', 'DunningTest.svg');
    await code.notice('Exported DunningTest.svg').waitFor();
    assert.match(readFileSync(join(billing, 'DunningTest.svg'), 'utf8'), /<svg[^]*remind/);

    const link = (_, n) => `@org.testng.annotations.Test(dependsOnMethods = "s${n}") public void s${n + 1}() {}`;
    const chain = `@org.testng.annotations.Test public void s0() {} ${Array.from({ length: 501 }, link).join('\n')}`;
    write(join(firm, 'Ledger.java'), ledger(chain));
    await inTree('DunningTest').getByText('504 tests').waitFor();
    await exportAs('Mermaid', 'DunningTest.mmd');
    await code.notice(/Exported DunningTest.mmd.*Mermaid/).waitFor();
    write(join(firm, 'Ledger.java'), ledger(''));
  });

  step('twins', 'takes in a folder that is added, and tells classes of one name apart', async () => {
    const archive = join(folder, 'archive');
    write(join(archive, 'DunningTest.java'), billingTest.replace('BillingTest', 'DunningTest'));
    // VS Code asks whether to trust it, unless this topic runs alone.
    const question = page.getByRole('dialog').getByRole('button', { name: 'Yes' });
    const adding = configure({}, [checkout, billing, orders, archive]);
    await question.or(inTree('archive')).first().waitFor();
    if (await question.isVisible()) await question.click();
    await adding;
    await inTree('archive').click();
    await inTree('DunningTest').nth(1).waitFor();
    const titles = new Set();
    for (const index of [0, 1]) {
      await inTree('DunningTest').nth(index).click();
      await eventually(async () => {
        titles.add(/\(.*\)/.exec(await tab('Flow: DunningTest.java').innerText())[0]);
        assert.equal(titles.size, index + 1);
      });
    }
    assert.deepEqual([...titles].sort(), ['(archive)', '(my billïng)']);
    await code.screenshot('twin-tab');
    await configure({});
    await inTree('archive').waitFor({ state: 'detached' });
  });

  step('rename', 'keeps up with a file that is renamed', async () => {
    await inTree('DunningTest').click();
    await page.getByRole('tab', { name: /^Flow: DunningTest.java(,|$)/ }).waitFor();
    await code.card('remind').press('Enter');
    await code.focusedEditor('DunningTest.java').waitFor();
    await code.command('workbench.files.action.showActiveFileInExplorer');
    await code.inExplorer('DunningTest.java').and(page.locator('.focused')).waitFor();
    await page.keyboard.press('F2');
    await page.locator('.explorer-folders-view input').fill('Dunning.java');
    await page.keyboard.press('Enter');
    await tab('Flow: Dunning.java').waitFor();
    await code.lens('Dunning.java', 'Show flow').first().waitFor();
  });
});
