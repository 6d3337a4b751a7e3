// The search, the focus and the URL never lose the reader's place.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  card,
  details,
  expectNames,
  expectSoon,
  expectText,
  htmlOf,
  namesInView,
  namesOf,
  open,
} from './browser.mjs';
import { branches, chain, order, report, shop, testClass } from './projects.mjs';

const chainPage = htmlOf(
  { ...chain(80), ...report('ChainTest', { step40: [1, '<failure message="no"/>'] }) },
  '--results',
);
const scrollTo = (page, top) => page.locator('.viewport').evaluate((one, y) => one.scrollTo(0, y), top);
const scrollTop = (page) => () => page.locator('.viewport').evaluate((one) => Math.round(one.scrollTop));
const expectInView = (name) => expectSoon(async () => (await namesInView()).includes(name), true);

async function expectFocusInView() {
  await expectSoon(async () => (await namesInView('[data-card]:focus')).length, 1);
}

test("a word of the flow's own class or package does not match every step", async (t) => {
  const files = testClass(
    'CartTest',
    '@Test public void fillCart() {} @Test public void pay() {} @Test public void shopAgain() {}',
    '',
    '@Test(groups = "cart")',
  );
  const page = await open(t, htmlOf(files));
  await button('Search and filter').click();
  for (const [query, names] of [
    ['cart', ['fillCart']],
    ['shop', ['shopAgain']],
    ['CartTest#pay', ['pay']],
    ['shop.CartTest.pay(CartTest.java:4)', ['pay']],
  ]) {
    await page.getByRole('textbox').fill(query);
    await expectNames('.lit', names);
  }
});

test('opening the search or its filters moves nothing', async (t) => {
  const page = await open(t, htmlOf(order));
  const before = await card('signIn').boundingBox();
  await page.keyboard.press('/');
  await button('Filters').click();
  await page.getByRole('combobox').waitFor();
  assert.deepEqual(await card('signIn').boundingBox(), before);
});

for (const mode of ['cards', 'list']) {
  test(`in the ${mode}, each match comes into view, in the order on screen`, async (t) => {
    const page = await open(t, htmlOf(branches), { height: 420, hash: `#view=${mode}` });
    await page.keyboard.press('/');
    await page.keyboard.type('step2');
    await expectText(page.locator('.count'), '6 steps found');
    let last = -Infinity;
    for (let match = 1; match <= 6; match++) {
      await page.keyboard.press('Enter');
      await expectText(page.locator('.count'), `${match} of 6`);
      await expectInView((await namesOf('[aria-current]'))[0]);
      const place = await page
        .locator('[data-card][aria-current]')
        .evaluate((one) => one.offsetTop * 1e4 + one.offsetLeft);
      assert.ok(place > last);
      last = place;
    }
    await page.getByRole('textbox').fill('step0');
    await expectInView('step0');
  });

  test(`in the ${mode}, "Next failure" returns to the only one, and Esc focuses a step in view`, async (t) => {
    const page = await open(t, chainPage, { height: 600, hash: `#view=${mode}` });
    for (let round = 0; round < 2; round++) {
      await button('Next failure').click();
      await expectInView('step40');
      await scrollTo(page, 0);
      await expectInView('step0');
    }
    await page.keyboard.press('Escape');
    await expectFocusInView();
    assert.equal(await scrollTop(page)(), 0);
  });
}

test('the focus stays on something after a link in the details, the minimap and zoom', async (t) => {
  const page = await open(t, chainPage, { hash: '#step=step3' });
  await details.getByRole('button', { name: 'step4', exact: true }).click();
  await expectNames(':focus', ['step4']);
  await button('Why step3?').click();
  await expectSoon(() => page.locator('.details-body:focus').count(), 1);
  await button('Close details').click();
  await expectFocusInView();
  await page.locator('.minimap').click();
  await expectFocusInView();
  await page.keyboard.press('ArrowDown');
  await expectFocusInView();

  await open(t, htmlOf(chain(3)));
  await card('step0').waitFor();
  await page.keyboard.press('+');
  await button('Fit').click();
  await expectSoon(() => page.locator('.rail').count(), 0);
  await expectFocusInView();
});

test('back, reload and a shared URL keep search, scroll, zoom and theme', async (t) => {
  const html = htmlOf({ ...shop, ...chain(80) });
  const page = await open(t, html);
  await page.getByRole('textbox').fill('chain');
  await button('ChainTest').click();
  await button('Next theme').click();
  await button('Zoom in').click();
  await page.keyboard.press('/');
  await page.keyboard.type('step1');
  await scrollTo(page, 900);
  await expectSoon(() => page.url(), /y=900/);
  const expectFlowAsLeft = async () => {
    await expectSoon(scrollTop(page), 900);
    assert.equal(await page.getByRole('textbox').inputValue(), 'step1');
    assert.equal(await page.locator('body').getAttribute('data-theme'), 'dark');
    assert.equal(await page.locator('.arrangement').evaluate((one) => one.style.transform), 'scale(1.25)');
  };
  await page.reload();
  await expectFlowAsLeft();
  await page.evaluate(() => history.back());
  await expectSoon(() => page.getByRole('textbox').inputValue(), 'chain');
  assert.equal(await page.locator('body').getAttribute('data-theme'), 'dark');
  await page.evaluate(() => history.forward());
  await expectFlowAsLeft();
  await open(t, html, { hash: new URL(page.url()).hash });
  await expectFlowAsLeft();
});

test('a URL for a class or step that is gone says so, and one that is damaged does no harm', async (t) => {
  const page = await open(t, htmlOf(shop), { hash: '#flow=shop.Gone&step=%' });
  await expectText(page.getByRole('alert'), /names the class shop.Gone, which this page does not have/);
  await button('OrderTest').click();
  await card('pay').waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);

  await open(t, htmlOf(order), { hash: '#flow=shop.Gone' });
  await expectText(page.getByRole('alert'), /shop.Gone/);
  await open(t, htmlOf(order), { hash: '#step=vanished&zoom=-3e9&y=NaN&view=x&theme=%3Cb%3E' });
  await expectText(page.getByRole('alert'), /names the step vanished/);
  await card('pay').waitFor();
});
