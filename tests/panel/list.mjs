// The list view, and the choice between it and the cards.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  card,
  details,
  expectAccessible,
  expectNames,
  expectSoon,
  expectText,
  htmlOf,
  namesInView,
  open,
} from './browser.mjs';
import { branches, chain, example, order, orderReport, show } from './projects.mjs';

const branchesPage = htmlOf(branches);
const modeOf = (page) => async () => ((await page.locator('.step-row').count()) > 0 ? 'list' : 'cards');

test('the list has the lines of the terminal, and opens where the cards would not be readable', async (t) => {
  const page = await open(t, branchesPage, { height: 800 });
  await expectNames('', show(branches).match(/step\d+/g));
  await expectSoon(modeOf(page), 'list');
  assert.ok((await namesInView()).length >= 22);
  const marks = await page.locator('.dot').evaluateAll((all) => all.map((dot) => parseFloat(dot.style.left)));
  const columns = show(branches)
    .split('\n')
    .filter((line) => line.includes('●'))
    .map((line) => line.indexOf('●'));
  assert.deepEqual(
    marks.map((x) => (x - marks[0]) / 7),
    columns.map((column) => column - columns[0]),
  );
  await page.setViewportSize({ width: 1280, height: 800 });
  await expectSoon(modeOf(page), 'cards');
});

test('at 500 by 800 the cards show at least nine steps of the example', async (t) => {
  await open(t, example(), { height: 800, hash: '#flow=shop.CheckoutTest' });
  await card('signIn').waitFor();
  assert.ok((await namesInView('.card.test')).length >= 9);
});

test('the choice of view is kept for other flows and for the next page', async (t) => {
  const page = await open(t, example(), { hash: '#flow=shop.CheckoutTest' });
  await card('pay').click();
  await button('List').click();
  await expectNames('.step-row[aria-current]', ['pay']);
  await button('Flows').click();
  await button('RefundTest').click();
  await expectSoon(modeOf(page), 'list');
  await page.goto(page.url().split('#')[0]);
  await button('CatalogTest').click();
  await expectSoon(modeOf(page), 'list');
  await page.keyboard.press('l');
  await expectSoon(modeOf(page), 'cards');
});

test('the list has results, and the selection, search and keys of the cards', async (t) => {
  const page = await open(t, htmlOf({ ...order, ...orderReport }, '--results'), { hash: '#view=list' });
  await expectText(card('pay'), /card declined.*failed300 ms/);
  await card('ship').getByRole('link', { name: 'by pay' }).click();
  await expectText(details, /card declined/);
  await expectNames('.lit', ['signIn', 'giveAddress', 'fillCart', 'pay', 'ship']);
  await expectAccessible();
  for (const [key, name] of Object.entries({ ArrowDown: 'ship', End: 'closeShop', Home: 'openShop', f: 'pay' })) {
    await page.keyboard.press(key);
    await expectNames('[aria-current]:focus', [name]);
  }
  await page.keyboard.press('/');
  await page.keyboard.type('cart');
  await expectNames('.lit', ['resetCart', 'fillCart']);
});

test('a long list draws only its rows in view', async (t) => {
  const page = await open(t, htmlOf(chain(300)), { hash: '#view=list' });
  await card('step0').click();
  await page.keyboard.press('End');
  await expectSoon(async () => (await namesInView()).at(-1), 'step299');
  assert.ok((await page.locator('.step-row').count()) < 60);
});
