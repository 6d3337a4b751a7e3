import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, card, details, expectNames, expectSoon, expectText, htmlOf, namesInView, open } from './browser.mjs';
import * as projects from './projects.mjs';

const { order, testClass } = projects;
const orderPage = htmlOf(order);

test('a card has position, name, description, tags, declaring class, line and status', async (t) => {
  await open(t, orderPage);
  await expectSoon(
    async () => (await card('pay').innerText()).split('\n').filter(Boolean),
    ['pay', 'Charges the card', 'Calls super.log', 'Params: currency', '4', 'enabled', ':9'],
  );
  assert.equal(await card('pay').locator('.origin').getAttribute('title'), 'In shop.OrderTest');
  assert.equal((await card('pay').getByText('enabled').boundingBox()).width, 0);
  await expectText(card('signIn').locator('.origin'), 'Base:8');
  await expectText(card('giftWrap'), /disabled/);
  await expectNames('.test.inherited', ['signIn']);
});

test('set-up and tear-down frame the flow in lifecycle order, and unconnected tests stand apart', async (t) => {
  const page = await open(t, orderPage);
  await card('pay').waitFor();
  const fromTop = await page
    .locator('.heading, .card')
    .evaluateAll((all) =>
      all
        .sort((a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft)
        .map((one) => (one.querySelector('.name a') ?? one).textContent),
    );
  const expected =
    'Set-up,openShop,resetCart,Flow,signIn,giveAddress,fillCart,pay,ship,Independent tests,giftWrap,Tear-down,closeShop';
  assert.equal(fromTop.join(), expected);
});

test('the amber banner is short, and a click gives the real order and highlights its steps', async (t) => {
  const page = await open(t, orderPage, { width: 340 });
  await expectText(page.locator('.tone-warning .banner-line').last(), '1 layer has steps in no declared order');
  assert.ok(
    await page
      .locator('.banner-line .clip')
      .last()
      .evaluate((one) => one.scrollWidth <= one.clientWidth),
  );
  await button('no declared order').click();
  await expectText(page.locator('.banner-body'), /TestNG takes:giveAddress, then fillCart/);
  await expectNames('.lit', ['giveAddress', 'fillCart']);
  await button('no declared order').click();
  await expectNames('.dim', []);
});

test('a suite that runs in parallel gets no promise of an order', async (t) => {
  const suite =
    '<suite name="s" parallel="methods"><test name="t"><classes><class name="shop.OrderTest"/></classes></test></suite>';
  const html = htmlOf({ ...order, 'testng.xml': suite }, 'testng.xml');
  const page = await open(t, html);
  await button('no declared order').click();
  await expectText(page.locator('.banner-body'), /parallel="methods"\.giveAddress, fillCart/);
});

test('a cycle is named and drawn, with the stub of a missing target', async (t) => {
  const page = await open(t, htmlOf(projects.ring));
  await button('Cycle, so the order is partial: first needs third, which needs second, which needs first').click();
  await expectNames('.lit', ['first', 'second', 'third']);
  assert.equal(await page.locator('.arrows .cycle').count(), 3);
  await expectText(card('vanished'), /not found/);
  assert.equal(await page.locator('.card .position').count(), 0);
  await card('third').click();
  await expectText(details, /missing-method/);
});

test('a cycle that TestNG runs is not said to stop it', async (t) => {
  const body = `@Test(groups = "g", dependsOnMethods = "hen") public void egg() {}
    @Test(dependsOnGroups = "g") public void hen() {}`;
  const page = await open(t, htmlOf(testClass('FarmTest', body)));
  await button('Cycle, in which TestNG ignores one dependency').click();
  await expectText(page.locator('.tone-warning .banner-body'), /TestNG runs these steps as numbered/);
});

test('set-up stands in line with a flow whose arrows go round the side', async (t) => {
  const body = `@BeforeClass public void prepare() {}
    @Test(dependsOnMethods = "hen") public void egg() {}
    @Test(dependsOnMethods = "egg") public void hen() {}`;
  await open(t, htmlOf(testClass('FarmTest', body)));
  assert.equal((await card('prepare').boundingBox()).x, (await card('egg').boundingBox()).x);
});

test('an unknown base class is shown by name', async (t) => {
  await open(t, htmlOf(testClass('LoneTest', '@Test public void runs() {}', 'extends org.acme.Harness')));
  assert.ok(await button('Unknown base class org.acme.Harness').isEnabled());
});

test('a JUnit sequence looks unlike a dependency, and lights nothing', async (t) => {
  const page = await open(t, htmlOf(projects.sequence));
  await expectText(card('prepare'), /@BeforeEach/);
  assert.notEqual(
    await page.locator('.arrows .line').evaluate((line) => getComputedStyle(line).strokeDasharray),
    'none',
  );
  await card('remove').click();
  await expectText(details, /Runs aftercreate/);
  await expectNames('.lit', []);
});

test('the leaves of a wide layer stack under their prerequisite, in as many columns as fit', async (t) => {
  const page = await open(t, htmlOf(projects.fan(13)));
  const columns = () =>
    page.locator('.card').evaluateAll((all) => new Set(all.slice(1).map((one) => one.offsetLeft)).size);
  await expectSoon(columns, 2);
  assert.equal(await page.locator('.arrangement .stack').count(), 1);
  assert.equal(await page.locator('.arrows .arrow').count(), 1);
  for (const [width, expected] of [
    [1400, 3],
    [320, 1],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await expectSoon(columns, expected);
    assert.ok(await page.locator('.viewport').evaluate((one) => one.scrollWidth <= one.clientWidth));
  }
});

test('long names are shown whole', async (t) => {
  const stem = 'shouldRejectTheOrderWhenTheCustomerHasNoAddressAndTheCardHasExpiredBeforeTheEndOfThe';
  const body = ['Month', 'Year'].map(
    (end) => `@Test(description = "${'Some words '.repeat(9)}") public void ${stem}${end}() {}`,
  );
  const page = await open(t, htmlOf(testClass('LongTest', body.join('\n'))));
  await expectNames('', [`${stem}Month`, `${stem}Year`]);
  assert.ok(await page.locator('.card').evaluateAll((all) => all.every((one) => one.scrollHeight <= one.clientHeight)));
});

test('only what is in view is drawn, and zoom, fit and the minimap move the view', async (t) => {
  const page = await open(t, htmlOf(projects.chain(300)));
  await card('step0').waitFor();
  assert.ok((await page.locator('.card').count()) < 40);
  const minimap = await page.locator('.minimap').boundingBox();
  await page.mouse.click(minimap.x + 10, minimap.y + minimap.height - 2);
  await card('step299').waitFor();
  const height = async () => Math.round((await page.locator('.card').first().boundingBox()).height);
  const natural = await height();
  await button('Zoom in').click();
  await expectSoon(height, Math.round(natural * 1.25));
  await button('Zoom out').click();
  await expectSoon(height, natural);
  await button('Fit').click();
  await expectSoon(height, Math.round(natural / 10));
});

test('from afar a card shows just its name, large enough to read', async (t) => {
  await open(t, orderPage, { hash: '#zoom=0.5' });
  await expectText(card('giveAddress'), 'giveAddress');
  const [size, isWhole] = await card('giveAddress').evaluate((one) => [
    parseFloat(getComputedStyle(one.firstChild).fontSize),
    one.scrollHeight <= one.clientHeight && one.scrollWidth <= one.clientWidth,
  ]);
  assert.ok(size * 0.5 >= 8 && isWhole);
});

test('a layer that cannot be narrowed scrolls, and opens on its first step', async (t) => {
  const page = await open(t, htmlOf(projects.branches), { hash: '#view=cards' });
  await expectSoon(async () => (await namesInView()).includes('step0'), true);
  assert.ok(await page.locator('.viewport').evaluate((one) => one.scrollWidth > 2 * one.clientWidth));
});

test('a flow that fits has no minimap', async (t) => {
  const page = await open(t, htmlOf(projects.chain(3)));
  await card('step2').waitFor();
  assert.equal(await page.locator('.rail').count(), 0);
});

test('the text of a test stays text', async (t) => {
  const page = await open(t, htmlOf(projects.hostile));
  await expectSoon(() => page.locator('.description').allTextContents(), projects.hostileTexts);
});

test('a page is small, allows only its own script and style, and holds no body or absolute path', () => {
  assert.ok(Buffer.byteLength(orderPage) < 200_000);
  assert.match(orderPage, /content="default-src 'none'; script-src 'sha256-[^']+'; style-src 'sha256-[^']+';/);
  assert.ok(!orderPage.includes('secret of the body'));
  const failure = projects.report('OrderTest', {
    pay: [1, '<failure message="no {root}/cards.csv">in {root}</failure>'],
  });
  for (const format of ['html', 'svg']) {
    const output = projects.show({ ...order, ...failure }, '--results', '--format', format);
    assert.ok(output.includes('no ./cards.csv') && !output.includes(projects.scratch), format);
  }
});
