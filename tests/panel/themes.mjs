import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, card, expectAccessible, htmlOf, isFirefox, open } from './browser.mjs';
import { orderReport, ring, shop } from './projects.mjs';

const html = htmlOf(
  { ...shop, ...ring, ...orderReport },
  '--results',
  '--select',
  'OrderTest',
  '--select',
  'RingTest',
  '--select',
  'AuditTest',
);

const themes = {
  light: {},
  dark: { colorScheme: 'dark' },
  'high-contrast': { colorScheme: 'dark', contrast: 'more' },
  'high-contrast-light': { contrast: 'more' },
};

// Contrast does not depend on the browser, so one theme is enough for the second.
for (const [theme, media] of Object.entries(themes).slice(0, isFirefox ? 1 : undefined))
  test(`axe-core finds no violation in the ${theme} theme`, async (t) => {
    const page = await open(t, html, { width: 1000, hash: '#flow=shop.OrderTest', ...media });
    assert.equal(await page.locator('body').getAttribute('data-theme'), theme);
    await button('Search and filter').click();
    await button('Filters').click();
    await expectAccessible();
    await card('fillCart').click();
    await expectAccessible();
    await button('List').click();
    await expectAccessible();
  });

test('axe-core finds no violation in the list, the overview and a faulty flow', async (t) => {
  await open(t, html);
  await expectAccessible();
  await button('Dependencies between classes').click();
  await expectAccessible();
  await button(/^Flows/).click();
  await button('RingTest').click();
  await button(/vanished/).click();
  await button('About this flow').click();
  await expectAccessible();
});

test('the reader of a page can choose another theme', async (t) => {
  const page = await open(t, html);
  await button('Next theme').click();
  assert.equal(await page.locator('body').getAttribute('data-theme'), 'dark');
});
