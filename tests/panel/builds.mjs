// What the build leaves out, and what it does not state.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, card, details, expectAccessible, expectText, htmlOf, open } from './browser.mjs';
import { testClass } from './projects.mjs';

const html = htmlOf({
  'pom.xml': `<project><artifactId>shop</artifactId>
    <dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.5.1</version>
    </dependency></dependencies>
    <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version>
    <configuration><excludedGroups>broken</excludedGroups></configuration></plugin></plugins></build></project>`,
  ...testClass('CartTest', '@Test public void add() {} @Test(groups = "broken") public void drop() {}'),
  ...testClass('Lost', '@Test public void find() {} @Test(dependsOnMethods = "find") public void keep() {}'),
});

test('a test that nothing runs says why, and can still be run by hand', async (t) => {
  await open(t, html, { hash: '#flow=shop.CartTest' });
  await expectText(card('drop'), /the build's groups leave it out/);
  await card('drop').click();
  await expectText(details, /No task, profile or suite of the build runs this.*Run with prerequisites/);
  await expectAccessible();
});

test('a flow that nothing runs says so once', async (t) => {
  const page = await open(t, html, { width: 1200 });
  await button(/Lost.*never run/).click();
  await expectText(page.locator('.banners'), /Never run: the build's patterns leave its class out/);
  await card('keep').waitFor();
  assert.equal(await page.locator('.card.state-leftOut').count(), 0);
});

test('an assumed version is shown as such', async (t) => {
  await open(t, htmlOf(testClass('CartTest', '@Test public void add() {}')), { width: 1200 });
  await expectText(details, /RulesTestNG [\d.]+ \(assumed\)/);
});
