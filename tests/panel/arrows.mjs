// Where arrows lead, and what a flow says about that which it does not draw.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  card,
  clickArrowInto,
  details,
  expectNames,
  expectSoon,
  expectText,
  htmlOf,
  open,
} from './browser.mjs';
import { example, fan, order, shop, testClass } from './projects.mjs';

test('an implied arrow shows when one of its steps is selected, or on request', async (t) => {
  const page = await open(t, htmlOf(order));
  const implied = () => page.locator('.arrows .implied title').allTextContents();
  await card('ship').click();
  assert.deepEqual(await implied(), []);
  await card('pay').click();
  await expectSoon(implied, ['pay needs signIn']);
  await page.keyboard.press('Escape');
  await expectSoon(implied, []);
  await button('Show implied arrows').click();
  await expectSoon(implied, ['pay needs signIn']);
});

test('an arrow for several dependencies lists them', async (t) => {
  const page = await open(t, htmlOf(fan(7)));
  await clickArrowInto(page.locator('.arrangement .stack'));
  await expectText(details.getByRole('heading', { level: 2 }), '6 arrows run along this line');
  assert.deepEqual(
    await details.getByRole('heading', { level: 3 }).allTextContents(),
    [1, 2, 3, 4, 5, 6].map((step) => `step${step} needs step0`),
  );
  assert.equal(await details.locator('mark').count(), 6);

  await open(t, htmlOf(order));
  await clickArrowInto(card('pay'));
  await expectText(details, /pay needs fillCart.*pay needs giveAddress/);
});

test('an arrow between classes lists the steps behind it', async (t) => {
  await open(t, htmlOf(shop), { hash: '#flow=class-overview' });
  await clickArrowInto(card('money'));
  await expectText(details, /OrderTest is in the group money.*pay OrderTest.java:7/);
});

test('an arrow quotes the annotation that made it: a membership, one on a class, and an overload', async (t) => {
  const files = {
    ...testClass('Base', '', '', '@Test(\ngroups = "early")'),
    ...testClass('OpenTest', 'public void open() {}\n@Test(\ngroups = "stock")\npublic void fill() {}', 'extends Base'),
    ...testClass(
      'SellTest',
      `public void sell() {}
       @Test public void pack() {}
       @Test(dependsOnMethods = "sell") public void pack(org.testng.ITestContext context) {}`,
      '',
      '@Test(dependsOnGroups = {"early", "stock"})',
    ),
  };
  const page = await open(t, htmlOf(files), { width: 1280, hash: '#flow=shop.SellTest' });
  for (const [step, other, quote] of [
    ['stock', 'fill', 'groups = "stock")'],
    ['early', 'open', 'groups = "early")'],
    ['sell', 'early', '@Test(dependsOnGroups = {"early", "stock"})'],
    ['pack', 'sell', /^@Test\(dependsOnMethods = "sell"\) public void pack\(org/],
  ]) {
    await card(step).click();
    await button(`Why ${other}?`).click();
    await expectText(page.locator('mark'), quote);
  }
  await expectText(card('pack'), /2 overloads/);
});

test('a missing group looks missing, and a stub has its error and suggestion', async (t) => {
  const body = `@Test(groups = "payment") public void signIn() {}
    @Test(dependsOnMethods = "signin") public void pay() {}
    @Test(dependsOnGroups = "paymnet") public void refund() {}
    @Test(dependsOnGroups = "spare", ignoreMissingDependencies = true) public void wait4() {}`;
  await open(t, htmlOf(testClass('TypoTest', body)), { width: 1280 });
  await expectNames('.state-missing', ['signin', 'paymnet']);
  await expectText(card('spare'), /no test is in it/);
  await card('signin').click();
  await expectText(details, /not found.*did you mean "signIn".*missing-method/);
  await card('paymnet').click();
  await expectText(details, /did you mean "payment".*missing-group/);
});

test('a step that depends on itself is a cycle, and no independent test', async (t) => {
  const body = '@Test(dependsOnMethods = "again") public void again() {} @Test public void alone() {}';
  const page = await open(t, htmlOf(testClass('LoopTest', body)));
  await expectText(page.locator('.arrows .cycle title'), 'again needs itself');
  const heading = await page.getByRole('heading', { name: 'Independent tests' }).boundingBox();
  assert.ok((await card('again').boundingBox()).y < heading.y);
  assert.ok(await button('again needs itself').isVisible());
});

test('a step from another class says how many more it needs, and leads to them', async (t) => {
  const page = await open(t, example(), { hash: '#flow=shop.RefundTest' });
  await card('addToCart').getByRole('link', { name: 'needs 2 more in CheckoutTest' }).click();
  await expectText(page.getByRole('heading', { level: 1 }), 'CheckoutTest');
  await expectNames('[aria-current]', ['signIn']);
});

test('a hidden dependency is named after its field, and leads to the assignment and the read', async (t) => {
  const body = 'String id;\n@Test public void add() { id = "a"; }\n@Test public void find() { id.length(); }';
  const page = await open(t, htmlOf(testClass('ClientTest', body)));
  await expectText(page.locator('.arrows .hidden title'), 'find reads id, which add assigns');
  await page.locator('.arrows .field').click();
  await expectText(details, /id is assigned at ClientTest.java:\d+ and read at ClientTest.java:\d+/);
  const [write, read] = (await details.locator('.place').allTextContents()).map((text) => Number(text.split(':')[1]));
  assert.equal(read, write + 1);
  await page.keyboard.press('l');
  await expectText(page.locator('.step-row .tag'), 'Reads id from add');
  assert.equal(await page.locator('.rails .hidden').count(), 2);
});
