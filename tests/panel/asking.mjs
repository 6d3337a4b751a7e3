import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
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
  isFirefox,
  open,
} from './browser.mjs';
import { chain, order, orderReport } from './projects.mjs';

const orderPage = htmlOf(order);
const resultsPage = htmlOf({ ...order, ...orderReport }, '--results');
const boxesOf = (page) => page.locator('.card').evaluateAll((all) => all.map((one) => one.style.cssText));

test('selecting a card lights what it needs and what needs it, and moves nothing', async (t) => {
  const page = await open(t, orderPage, { width: 1400 });
  await card('fillCart').waitFor();
  const before = await boxesOf(page);
  await card('fillCart').click();
  await expectNames('.lit', ['signIn', 'fillCart', 'pay', 'ship']);
  assert.deepEqual(await boxesOf(page), before);
  await page.keyboard.press('Escape');
  await expectNames('.dim', []);
});

test('the details tell all about a step, and quote its declaration', async (t) => {
  const page = await open(t, orderPage);
  await card('pay').getByRole('link').click();
  for (const text of [/Charges the card/, /Position4 of 5/, /Groupsmoney/, /Parameterscurrency/, /OrderTest.java:9/])
    await expectText(details, text);
  await expectText(page.locator('.quote'), /^@Parameters.*public void pay\(String currency\)$/);
  await details.getByRole('button', { name: 'ship' }).click();
  await expectNames('[aria-current]', ['ship']);
});

test('an arrow leads to the annotation that made it, by mouse and from the details', async (t) => {
  const page = await open(t, orderPage);
  await clickArrowInto(card('ship'));
  await expectText(details, /^ship needs pay.*OrderTest.java:10/);
  await card('pay').click();
  await button('Why fillCart?').click();
  await expectText(page.locator('mark'), /dependsOnMethods = \{"fillCart"/);
});

test('a source URL makes names into links', async (t) => {
  await open(t, htmlOf(order, '--source-url', 'https://example.invalid/{file}#L{line}'));
  assert.equal(
    await card('signIn').getByRole('link').getAttribute('href'),
    'https://example.invalid/src/test/java/shop/Base.java#L8',
  );
});

test('search matches name, class, description and group, counts, and steps with Enter', async (t) => {
  const page = await open(t, orderPage);
  await page.keyboard.press('/');
  const field = page.getByRole('textbox');
  for (const [query, names] of [
    ['CART', ['resetCart', 'fillCart']],
    ['base sign', ['signIn']],
    ['charges', ['pay']],
    ['login', ['signIn']],
  ]) {
    await field.fill(query);
    await expectNames('.lit', names);
  }
  await field.fill('gi');
  await expectText(page.locator('.count'), '3 steps found');
  for (const [key, name] of [
    ['Enter', 'signIn'],
    ['Enter', 'giveAddress'],
    ['Shift+Enter', 'signIn'],
    ['Shift+Enter', 'giftWrap'],
  ]) {
    await page.keyboard.press(key);
    await expectNames('[aria-current]', [name]);
  }
  await expectText(page.locator('.count'), '3 of 3');
  await field.fill('nowhere');
  await expectText(page.locator('.count'), 'No match');
  await page.keyboard.press('Escape');
  await expectNames(':focus', ['giftWrap']);
});

test('filters by status and declaring class dim the rest', async (t) => {
  const page = await open(t, resultsPage);
  await button('Search and filter').click();
  await button('Filters').click();
  await button('passed').click();
  await expectNames('.lit', ['signIn', 'giveAddress', 'fillCart']);
  await page.getByRole('combobox').selectOption('shop.Base');
  await expectNames('.lit', ['signIn']);
  await expectText(page.locator('.count'), '1 step found');
});

test('the graph is one tab stop, in which the keys move, also to cards that are not drawn yet', async (t) => {
  const page = await open(t, orderPage);
  await button('no declared order').focus();
  const moves = {
    Tab: 'openShop',
    ArrowRight: 'resetCart',
    ArrowDown: 'signIn',
    End: 'closeShop',
    ArrowUp: 'giftWrap',
    ArrowLeft: 'ship',
  };
  for (const [key, name] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await expectNames(':focus', [name]);
  }
  await page.keyboard.press('Tab');
  await expectSoon(() => page.locator('.viewport:focus-within').count(), 0);

  await open(t, htmlOf(chain(200)));
  await card('step0').click();
  await page.keyboard.press('End');
  await expectNames(':focus', ['step199']);
  const [last, view] = [await card('step199').boundingBox(), await page.locator('.viewport').boundingBox()];
  assert.ok(last.y >= view.y && last.y + last.height <= view.y + view.height);
});

test('the arrow keys work as soon as a flow opens, and a resize keeps the selection in view', async (t) => {
  const page = await open(t, htmlOf(chain(40)), { width: 1400 });
  await card('step0').waitFor();
  for (let step = 0; step < 12; step++) {
    await page.keyboard.press('ArrowDown');
    await expectNames(':focus', [`step${step}`]);
  }
  await page.setViewportSize({ width: 500, height: 900 });
  await expectSoon(async () => {
    const [chosen, view] = [await card('step11').boundingBox(), await page.locator('.viewport').boundingBox()];
    return chosen.y + chosen.height <= view.y + view.height;
  }, true);
});

test('results give badges and a summary, and move no card', async (t) => {
  let page = await open(t, orderPage);
  await card('pay').waitFor();
  const before = await boxesOf(page);
  page = await open(t, resultsPage);
  await expectText(page.locator('.run p'), '1 failed, 1 blocked, 3 passed in 2.1 s');
  assert.deepEqual(await boxesOf(page), before);
  await expectText(card('fillCart'), /passed1.5 s/);
  assert.match(await card('pay').getAttribute('title'), /card declined/);
  assert.equal(await card('pay').evaluate((one) => getComputedStyle(one).borderColor), 'rgb(196, 32, 44)');
});

test('"blocked by" leads to the failure, with its message and trace', async (t) => {
  const page = await open(t, resultsPage);
  await card('ship').getByRole('link', { name: 'by pay' }).click();
  await expectText(page.locator('.message'), /card declined/);
  await page.getByText('Stack trace').click();
  assert.match(await page.locator('.trace').innerText(), /at shop.OrderTest.pay/);
});

test('the next failure and the slowest chain are one key or click away', async (t) => {
  const page = await open(t, resultsPage);
  await page.keyboard.press('f');
  await expectNames('[aria-current]', ['pay']);
  await button('Slowest').click();
  await expectSoon(
    async () => (await page.locator('.card.lit .name a').allTextContents()).slice(0, 3),
    ['signIn', 'fillCart', 'pay'],
  );
});

test('the copied command reaches the program unchanged through a real shell', async (t) => {
  const suiteFile = "it's $(a) `b` suite.xml";
  const files = {
    'src/test/java/Pay$HOME.java': 'public class Pay$HOME { @org.testng.annotations.Test public void $pay() {} }',
    [suiteFile]: '<suite name="s"><test name="t"><classes><class name="Pay$HOME"/></classes></test></suite>',
  };
  const page = await open(t, htmlOf(files, suiteFile));
  await card('$pay').click();
  await button('Run with prerequisites').click();
  await expectText(details, /Copied/);
  const command = await page.locator('.command').textContent();
  // Firefox lets no page read the clipboard unasked.
  if (!isFirefox) assert.equal(await page.evaluate(() => navigator.clipboard.readText()), command);
  const words = execFileSync('sh', ['-c', `autoflowview() { printf '%s\\n' "$@"; }; ${command}`], { encoding: 'utf8' });
  assert.deepEqual(words.trimEnd().split('\n'), ['run', 'Pay$HOME::$pay', '--suite', suiteFile]);

  await page.evaluate(() => Object.defineProperty(navigator, 'userAgent', { value: 'Windows' }));
  await page.keyboard.press('Escape');
  await card('$pay').click();
  await button('Run with prerequisites').click();
  await expectText(page.locator('.command'), "autoflowview run 'Pay$HOME::$pay' --suite 'it''s $(a) `b` suite.xml'");
});
