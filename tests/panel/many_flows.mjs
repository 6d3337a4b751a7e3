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
  await expectSoon(() => new URL(page.url()).hash, /^#flow=shop.OrderTest&step=ship/);
  await page.reload();
  await expectNames('[aria-current]', ['ship']);
  await page.evaluate(() => history.back());
  await expectSoon(rowsOf(page), ['OrderTest', 'AuditTest', 'BannerTest']);
});

test('the list finds Class.method in all its spellings', async (t) => {
  const page = await open(t, shopPage);
  for (const query of [
    'OrderTest.ship',
    'OrderTest#ship',
    'Order#shi',
    'shop.OrderTest::ship',
    'OrderTest.ship()',
    'Base#signIn',
  ]) {
    await page.getByRole('textbox').fill(query);
    await expectText(page.locator('.row'), query.startsWith('Base') ? /has signIn/ : /has ship/);
  }
});

test('the list filters by module, suite and status, and tells classes of one name apart', async (t) => {
  const inModule = (module, packageName, name) => ({
    [`${module}/src/test/java/${packageName}/${name}.java`]: `package ${packageName};
      public class ${name} { @org.testng.annotations.Test public void runs() {} }`,
  });
  const pom = (name, build = '') => ({
    [`${name}/pom.xml`]: `<project><artifactId>${name}</artifactId><dependencies><dependency><groupId>org.testng</groupId>
      <artifactId>testng</artifactId><version>7.5.1</version></dependency></dependencies>${build}</project>`,
  });
  const files = {
    ...pom('api'),
    ...pom(
      'web',
      `<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version><configuration>
       <suiteXmlFiles><file>smoke.xml</file></suiteXmlFiles></configuration></plugin></plugins></build>`,
    ),
    'web/smoke.xml': '<suite name="s"><test name="t"><classes><class name="guest.CartTest"/></classes></test></suite>',
    ...inModule('api', 'shop', 'PayTest'),
    ...inModule('web', 'shop', 'PayTest'),
    ...inModule('web', 'guest', 'CartTest'),
    ...inModule('api', 'member', 'CartTest'),
  };
  const page = await open(t, htmlOf(files));
  await expectSoon(rowsOf(page), ['member.CartTest', 'PayTest in api', 'guest.CartTest', 'PayTest in web']);
  for (const [kind, value, rows] of [
    ['module', 'api', ['member.CartTest', 'PayTest in api']],
    ['suite', 'web/smoke.xml', ['guest.CartTest']],
    ['status', 'never run', ['PayTest in web']],
  ]) {
    await page.getByLabel(`Filter by ${kind}`).selectOption(value);
    await expectSoon(rowsOf(page), rows);
    await page.getByLabel(`Filter by ${kind}`).selectOption('');
  }
  await button('PayTest in web').click();
  await expectText(page.locator('.titles p'), '1 test · web · shop');

  await open(t, shopPage, { hash: '#status=failed' });
  await expectSoon(rowsOf(page), ['OrderTest']);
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
  await card('unit').click();
  await button('1,000 tests in UnitTest').click();
  await expectNames('[aria-current]', ['step0']);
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
