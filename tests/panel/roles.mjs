// A method with several configuration roles has a card for each, and one more if it is a test too.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, details, expectAccessible, expectSoon, expectText, htmlOf, open } from './browser.mjs';
import { report, testClass } from './projects.mjs';

const html = htmlOf(
  {
    ...testClass(
      'RolesTest',
      `@BeforeMethod @AfterMethod public void reset() {}
       @Test @BeforeClass public void signIn() {}
       @Test(dependsOnMethods = "signIn") public void pay() {}`,
    ),
    ...report('RolesTest', {
      signIn: [0.1, '<failure message="no such user"/>'],
      pay: [0, '<skipped message="Method pay() depends on not successfully finished methods"/>'],
    }),
  },
  '--results',
);

const labelsOf = (page, selector) =>
  page.locator(`.card${selector}`).evaluateAll((all) => all.map((one) => one.ariaLabel));
const expectSelected = (page, label) => expectSoon(() => labelsOf(page, '[aria-current]'), [label]);

test('each card of a method is selected on its own, and kept in the URL', async (t) => {
  const page = await open(t, html);
  const labels = [
    '@BeforeClass, signIn',
    '@BeforeMethod, reset',
    'signIn, failed',
    'pay, blocked',
    '@AfterMethod, reset',
  ];
  await expectSoon(() => labelsOf(page, ''), labels);
  await page.locator('.card').first().click();
  for (const label of labels) {
    await expectSelected(page, label);
    await page.keyboard.press('ArrowRight');
  }
  await expectSoon(() => page.url(), /step=reset%40AfterMethod/);
  await page.reload();
  await expectSelected(page, '@AfterMethod, reset');
  await expectText(details, /Runs as@AfterMethodAlso runs as@BeforeMethod/);
  await expectAccessible();
  await button('@BeforeMethod').click();
  await expectSelected(page, '@BeforeMethod, reset');
});

test('a link to a method leads to its test, and so does the link of what it blocked', async (t) => {
  const page = await open(t, html, { hash: '#flow=shop.RolesTest&step=signIn' });
  await expectSelected(page, 'signIn, failed');
  await button('@BeforeClass').click();
  await expectSelected(page, '@BeforeClass, signIn');
  assert.equal(await button('Run with prerequisites').count(), 0);
  await page.locator('.card .blocker').click();
  await expectSelected(page, 'signIn, failed');
});

test('the search steps through all cards of a method', async (t) => {
  const page = await open(t, html);
  await button('Search and filter').click();
  await page.getByLabel('Search steps').fill('reset');
  for (const label of ['@BeforeMethod, reset', '@AfterMethod, reset', '@BeforeMethod, reset']) {
    await page.keyboard.press('Enter');
    await expectSelected(page, label);
  }
});
