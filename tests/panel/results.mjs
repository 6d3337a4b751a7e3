// The last run in the panel: its verdict, its contexts, and the failures that have no card.

import { test } from 'node:test';
import { button, card, details, expectAccessible, expectNames, expectText, htmlOf, open } from './browser.mjs';
import { report, testClass } from './projects.mjs';

const call = (name, status, message, more = '') =>
  `<test-method name="${name}" status="${status}" duration-ms="100" ${more}>${
    message ? `<exception class="a.E"><message>${message}</message></exception>` : ''
  }</test-method>`;
const inClass = (name, ...calls) => `<class name="shop.${name}">${calls.join('')}</class>`;
const inTest = (name, ...classes) => `<test name="${name}">${classes.join('')}</test>`;

const browsers = {
  ...testClass(
    'LoginTest',
    '@Test public void open() {} @Test(dependsOnMethods = "open") public void signIn(String user) {}',
  ),
  ...testClass('Hooks', '@BeforeTest public void startDriver() {}'),
  'target/surefire-reports/testng-results.xml': `<testng-results><suite name="web">${[
    inTest('chrome', inClass('LoginTest', call('open', 'PASS'), call('signIn', 'PASS'))),
    inTest(
      'firefox',
      inClass(
        'LoginTest',
        call('open', 'PASS'),
        call('signIn', 'FAIL', 'locked out'),
        call('signIn', 'FAIL', 'no such user'),
      ),
    ),
    inTest(
      'safari',
      inClass('Hooks', call('startDriver', 'FAIL', 'no driver', 'is-config="true"')),
      inClass('LoginTest', call('open', 'SKIP', 'no driver'), call('signIn', 'SKIP', 'no driver')),
    ),
  ].join('')}</suite></testng-results>`,
};

test('each context has its own results, and each way of failing its message', async (t) => {
  const page = await open(t, htmlOf(browsers, '--results'), { width: 900 });
  await card('signIn').click();
  await expectText(details, /failed in firefox; blocked in safari; passed in chrome.*locked out.*no such user/);
  await expectAccessible();
  await page.getByLabel('Context', { exact: true }).selectOption('chrome');
  await expectText(page.locator('.run p'), '2 passed in 200 ms');
  await expectText(details, /^(?!.*locked out).*passed/);
  await page.getByLabel('Context', { exact: true }).selectOption('firefox');
  await expectText(page.locator('.run p'), '1 failed, 1 passed in 300 ms');
  await expectNames('[aria-label$="failed"]', ['signIn']);
});

test('"blocked by" leads to a cause that has no card', async (t) => {
  const page = await open(t, htmlOf({ ...browsers, ...testClass('ZTest', '@Test public void z() {}') }, '--results'), {
    width: 900,
  });
  await expectText(button(/Hooks::startDriver failed/), /no driver/);
  await page.getByText('LoginTest', { exact: true }).click();
  await card('open').click();
  await details.getByRole('button', { name: 'by Hooks::startDriver' }).click();
  await expectText(page.locator('.banner-body .message'), 'no driver');
  await expectAccessible();
});

test('an incomplete run is neutral, and says why', async (t) => {
  const files = {
    ...testClass('CartTest', '@Test public void add() {} @Test public void pay() {}'),
    ...report('CartTest', { add: [0.1] }),
    'target/surefire-reports/1-jvmRun1.dump': '# Created at 1\njava.lang.OutOfMemoryError: heap\n\tat a.B.c(B.java:1)',
  };
  const page = await open(t, htmlOf(files, '--results'));
  await expectText(page.locator('.run-line.tone-muted p'), 'incomplete (1 passed, 1 not run in 100 ms)');
  await button('Incomplete: heap').click();
  await expectText(page.locator('.banner-body'), /has no result: CartTest::pay.*1-jvmRun1.dump/);
  await expectAccessible();
});

test('the details of a card have its last runs, as icons and in words', async (t) => {
  const runs = { 9: [0.2], 10: [0.3, '<failure message="declined &lt;b&gt;"/>'], 11: [0.2] };
  const files = testClass('CartTest', '@Test public void pay() {} @Test public void added() {}');
  for (const [run, pay] of Object.entries(runs))
    files[`runs/${run}/TEST-a.xml`] = Object.values(report('CartTest', { pay }))[0];
  const page = await open(t, htmlOf(files, '--history', 'runs/*'), { width: 900 });
  await card('pay').click();
  const history = page.getByRole('region', { name: 'History' });
  await history.getByRole('img', { name: 'passed, failed, passed' }).waitFor();
  await expectText(history, /failed in 1 of 3 runs2 flipslast failed in run 10Last failure: declined <b>/);
  await history.getByText('Each run').click();
  await expectText(history.getByRole('table'), '11passed200 ms10failed300 ms9passed200 ms');
  await expectAccessible();
  await card('added').click();
  await expectText(details, /None of the earlier runs has a result for it/);
});
