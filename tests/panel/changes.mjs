// The page that `diff` writes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { card, dataOf, details, namesOf, open } from './browser.mjs';
import { diff, testClass } from './projects.mjs';

const step = (name, needs) =>
  `@Test${needs ? `(dependsOnMethods = "${needs}")` : ''} public void ${name}() { log("${name.at(-1)}"); }\n`;
const cart = (...steps) => testClass('CartTest', steps.join(''));
const before = {
  ...cart(step('open'), step('pay', 'open'), step('mail', 'pay')),
  ...testClass('HelpTest', step('read')),
};
const pageOf = (after) => diff(before, after, '--format', 'html');

test('the cards and arrows of a changed flow say what came and what went', async (t) => {
  const page = await open(t, pageOf(cart(step('open'), step('add', 'open'), step('pay', 'add'))), { width: 900 });
  await page.getByRole('region', { name: 'Changes' }).getByText('1 test removed, 1 test added').waitFor();
  await card('add').waitFor();
  assert.deepEqual(await namesOf('.state-added'), ['add']);
  assert.deepEqual(await namesOf('.state-removed'), ['mail']);
  assert.deepEqual((await page.locator('.arrows .arrow.removed title').allTextContents()).sort(), [
    'mail needs pay (removed)',
    'pay needs open (removed)',
  ]);
  assert.equal(await page.locator('.arrows .arrow.added').count(), 2);
  await card('pay').click({ position: { x: 150, y: 8 } });
  await details.getByText('pay no longer depends on open directly, but still through add').waitFor();
});

test('a removed class has a flow, and an unchanged one has none', async (t) => {
  const page = await open(t, pageOf({ ...cart(), ...testClass('NewTest', step('zip')) }));
  await page.locator('.row').first().waitFor();
  assert.deepEqual(await page.locator('.row .name').allTextContents(), ['CartTest', 'NewTest']);
  await page.getByRole('button', { name: /CartTest/ }).click();
  await card('open').waitFor();
  assert.deepEqual(await namesOf('.state-removed'), ['open', 'pay', 'mail']);
});

test('a dependency that is turned around is no cycle, and a removed test quotes no other text', () => {
  const { flows, methods } = dataOf(pageOf(cart(step('open', 'pay'), step('pay'), '/* A secret */\n')));
  assert.equal(flows[0].cycles, undefined);
  assert.equal(flows[0].tests, 2);
  assert.deepEqual(Object.keys(methods.find(({ name }) => name === 'mail')), ['name', 'owner']);
});

test('without a change, the page says so', async (t) => {
  const page = await open(t, pageOf({}));
  await page.getByRole('heading', { name: 'No flow changes since HEAD.' }).waitFor();
});
