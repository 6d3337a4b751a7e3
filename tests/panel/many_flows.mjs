import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, card, details, expectNames, expectSoon, expectText, htmlOf, open } from './browser.mjs';
import { generated, orderReport, ring, shop, testClass } from './projects.mjs';

const shopPage = htmlOf({ ...shop, ...orderReport }, '--results');
const rowsOf = (page) => () => page.locator('.row .name').allTextContents();

test('several flows open on a list, failures first, that finds classes and steps', async (t) => {
  const page = await open(t, shopPage);
  await expectSoon(rowsOf(page), ['OrderTest', 'AuditTest', 'BannerTest']);
  assert.equal(await page.locator('.row .bar').count(), 3);
  await page.keyboard.press('/');
  await page.keyboard.type('offer');
  await expectSoon(rowsOf(page), ['BannerTest']);
  await expectText(page.locator('.row'), /has showsOffer/);
  await page.keyboard.press('Enter');
  await expectNames('[aria-current]', ['showsOffer']);
  await button('Flows').click();
  assert.equal(await page.getByRole('textbox').inputValue(), 'offer');
  await page.getByRole('textbox').fill('nowhere');
  await expectText(page.locator('.nothing'), /Try a shorter part/);
});

test('the list says in words that a flow has errors', async (t) => {
  const page = await open(t, htmlOf({ ...shop, ...ring }));
  await expectText(page.locator('.row').first(), /^RingTest2 errors/);
});

test('the URL keeps flow and selection, through a reload and the back button', async (t) => {
  const page = await open(t, shopPage);
  await button('OrderTest').click();
  await card('ship').getByText('ship').click();
  await expectSoon(() => new URL(page.url()).hash, '#flow=shop.OrderTest&step=ship');
  await page.reload();
  await expectNames('[aria-current]', ['ship']);
  await page.goBack();
  await expectSoon(rowsOf(page), ['OrderTest', 'AuditTest', 'BannerTest']);
});

test('a URL of a flow that is gone leads to the list', async (t) => {
  const page = await open(t, shopPage, { hash: '#flow=shop.Gone&step=%' });
  await expectSoon(rowsOf(page), ['OrderTest', 'AuditTest', 'BannerTest']);
});

test('the overview joins classes, and a prerequisite leads to its own flow', async (t) => {
  const page = await open(t, shopPage);
  await button('Dependencies between classes').click();
  await expectSoon(
    async () => (await page.locator('.arrow title').allTextContents()).sort(),
    ['AuditTest needs the group money', 'OrderTest is in the group money'],
  );
  await page.locator('.card', { hasText: 'AuditTest' }).click();
  await card('pay').click();
  await details.getByRole('button', { name: 'shop.OrderTest' }).click();
  await expectText(page.getByRole('heading', { level: 1 }), 'OrderTest');
  await expectNames('[aria-current]', ['pay']);
});

test('a group of 1,000 tests is one card', async (t) => {
  const files = {
    ...generated('UnitTest', 1000, () => 'groups = "unit"'),
    ...testClass('LiveTest', '@Test(dependsOnGroups = "unit") public void live() {}'),
  };
  const page = await open(t, htmlOf(files), { hash: '#flow=shop.LiveTest' });
  await expectText(page.locator('.card.group'), /unit.*1,000 tests/);
  assert.equal(await page.locator('.card').count(), 2);
});

test('a long list draws only its rows in view, and the arrow keys walk it', async (t) => {
  const classes = Array.from({ length: 200 }, (_, number) =>
    testClass(`Case${100 + number}Test`, '@Test public void runs() {}'),
  );
  const page = await open(t, htmlOf(Object.assign({}, ...classes)), { height: 400 });
  await page.getByRole('textbox').focus();
  for (let row = 100; row <= 120; row++) {
    await page.keyboard.press('ArrowDown');
    await expectText(page.locator('.row:focus .name'), `Case${row}Test`);
  }
  assert.ok((await page.locator('.row').count()) < 30);
});
