import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  card,
  dataOf,
  expectAccessible,
  expectNames,
  expectSoon,
  expectText,
  htmlOf,
  open,
  shellOf,
} from './browser.mjs';
import { chain, order, orderReport, shop } from './projects.mjs';

const orderPage = htmlOf(order);
const shell = shellOf(orderPage);
const plain = { type: 'data', data: dataOf(orderPage) };
const withResults = { type: 'data', data: dataOf(htmlOf({ ...order, ...orderReport }, '--results')) };

/** Plugs in as JCEF does. `taken` gives the panel's messages since the last call, but for its saved states. */
async function host(t, ...messages) {
  const page = await open(t, shell);
  await page.evaluate(() => {
    window.sent = [];
    window.autoFlowView.connect((json) => window.sent.push(JSON.parse(json)));
  });
  const send = (message) => page.evaluate((one) => window.autoFlowView.receive(one), message);
  const taken = () => page.evaluate(() => window.sent.splice(0).filter(({ type }) => type !== 'saveState'));
  assert.deepEqual(await taken(), [{ type: 'ready' }]);
  for (const message of messages) await send(message);
  return { page, send, taken };
}

test('the loading, error and empty states say what to do next', async (t) => {
  const { page, send, taken } = await host(t, { type: 'loading', message: 'Waiting for the index' });
  await expectText(page.getByRole('status'), /Waiting for the index/);
  await send({ type: 'error', title: 'No core', message: 'The core has ended.', advice: 'Restart it.' });
  await expectText(page.getByRole('alert'), /No coreThe core has ended.Restart it./);
  await expectAccessible();
  await button('Try again').click();
  assert.deepEqual(await taken(), [{ type: 'refresh' }]);
  await send({ type: 'data', data: { ...plain.data, title: 'docs', flows: [] } });
  await expectText(page.getByRole('main'), /No tests in docs.*Choose a Java file/);
});

test('a step from a jar names it, and leads to the class that inherits it', async (t) => {
  const data = structuredClone(plain.data);
  Object.assign(
    data.methods.find(({ name }) => name === 'signIn'),
    { at: undefined, library: 'kit-1.0.jar' },
  );
  const { taken } = await host(t, { type: 'data', data });
  await expectText(card('signIn').locator('.origin'), 'kit-1.0.jar · Base');
  await card('signIn').click();
  const [{ file, span }] = await taken();
  assert.deepEqual([file, span.line], [data.files[data.flows[0].at[0]], data.flows[0].at[1]]);
});

test('a card opens the file that declares it, and an arrow its annotation', async (t) => {
  const { page, taken } = await host(t, plain);
  const signIn = {
    type: 'openSource',
    file: 'src/test/java/shop/Base.java',
    span: { line: 8, column: 15, endLine: 8, endColumn: 21 },
    anchor: { className: 'shop.OrderTest', method: 'signIn', overload: 0, line: 8 },
    takesFocus: false,
  };
  await card('signIn').getByRole('link').click();
  assert.deepEqual(await taken(), [signIn]);
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(await taken(), []);
  await button('Why signIn?').click();
  const [{ file, span, anchor }] = await taken();
  assert.deepEqual([file, span.column], ['src/test/java/shop/OrderTest.java', 28]);
  assert.match(anchor.method, /^(fillCart|giveAddress)$/);
  await card('signIn').press('Enter');
  assert.deepEqual(await taken(), [{ ...signIn, takesFocus: true }]);
});

test('the toolbar and the details ask the host to refresh, overlay, clear, export and run', async (t) => {
  const { send, taken } = await host(t, plain);
  await card('ship').click();
  await taken();
  for (const name of ['Run with prerequisites', 'Refresh', 'Export', 'SVG picture', 'Overlay last test run'])
    await button(name).click();
  await send(withResults);
  await button('Overlay last test run').click();
  assert.deepEqual(await taken(), [
    { type: 'runStep', selector: 'shop.OrderTest::ship', module: '.' },
    { type: 'refresh' },
    { type: 'export', format: 'svg' },
    { type: 'overlayResults' },
    { type: 'clearResults' },
  ]);
});

test('search keeps its focus and text, and the graph its selection, while the data changes', async (t) => {
  const { page, send } = await host(t, plain);
  await card('ship').click();
  await page.keyboard.press('/');
  await page.keyboard.type('fill');
  for (const message of [{ type: 'loading' }, { type: 'error', message: 'Busy.' }, withResults]) await send(message);
  await page.keyboard.type('Cart');
  assert.equal(await page.getByRole('textbox').inputValue(), 'fillCart');
  await expectNames('.lit.tone-passed', ['fillCart']);
  await expectNames('[aria-current]', ['ship']);
  assert.equal(await page.locator('.toast').count(), 0);
});

for (const mode of ['cards', 'list'])
  test(`the ${mode} follow a run as it goes, and nothing moves`, async (t) => {
    const { page, send } = await host(t, { type: 'restore', state: { mode } }, withResults);
    const event = (method, state) => send({ type: 'runEvent', id: `shop.OrderTest::${method}`, state });
    const placesOf = () =>
      page.locator('[data-card]').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
    await card('pay').waitFor();
    const before = await placesOf();
    await send({
      type: 'runStarted',
      ids: ['signIn', 'fillCart', 'pay', 'ship'].map((name) => `shop.OrderTest::${name}`),
    });
    await expectNames('.state-waiting', ['signIn', 'fillCart', 'pay', 'ship']);
    await expectNames('.state-passed', ['giveAddress']);
    await event('signIn', 'pass');
    // One row of a data provider fails, and the next passes.
    for (const state of ['running', 'fail', 'running', 'pass']) await event('fillCart', state);
    await event('pay', 'running');
    await send(withResults);
    await expectNames('.state-running', ['pay']);
    await expectNames('.state-failed', ['fillCart']);
    await expectText(page.locator('.toast').getByRole('status'), 'Running: 2 of 4 done, 1 failed');
    assert.deepEqual(await placesOf(), before);
    await expectAccessible();
    await event('pay', 'skip');
    await send({ type: 'runEnded' });
    await expectNames(':is(.state-running, .state-waiting)', []);
    await expectNames('.state-skipped', ['pay']);
    await send(withResults);
    await expectNames('.state-failed', ['pay']);
  });

test('a run shows its failures and what they block at once, but only in its own modules', async (t) => {
  const { page, send, taken } = await host(t, plain);
  const [pay, ship] = ['shop.OrderTest::pay', 'shop.OrderTest::ship'];
  for (const [modules, blocked] of [
    [['admin'], []],
    [['.'], ['ship']],
  ]) {
    await send({ type: 'runStarted', ids: [pay, ship], modules });
    await send({ type: 'waitsForDebugger', port: 5005 });
    await expectText(page.locator('.toast'), /debugger on 127.0.0.1:5005/);
    await send({ type: 'runEvent', id: pay, state: 'fail', message: 'declined' });
    await send({ type: 'runEvent', id: ship, state: 'skip', blockedBy: pay });
    await expectText(page.locator('.toast'), /2 of 2 done, 1 failed/);
    await expectNames('.state-blocked', blocked);
  }
  await card('ship').getByText('by pay').click();
  await expectText(page.locator('.outcome .message'), 'declined');
  await button('Stop').click();
  assert.deepEqual(await taken(), [{ type: 'stopRun' }]);
});

test('the user can debug a step, choose its context, and run the failures again', async (t) => {
  const { send, taken } = await host(t, withResults);
  const step = { selector: 'shop.OrderTest::ship', module: '.' };
  await card('ship').click();
  await taken();
  for (const name of ['Debug with prerequisites', 'Run in…']) await button(name).click();
  const context = { name: 'firefox' };
  await send({ type: 'contexts', selector: step.selector, contexts: [{ label: 'firefox', detail: 'mvn', context }] });
  await expectAccessible();
  for (const name of ['Run in firefox, mvn', 'Debug in firefox, mvn', 'Rerun failed']) await button(name).click();
  assert.deepEqual(await taken(), [
    { type: 'runStep', ...step, debug: true },
    { type: 'listContexts', ...step },
    { type: 'runStep', ...step, context },
    { type: 'runStep', ...step, context, debug: true },
    { type: 'rerunFailed', selectors: ['shop.OrderTest::pay', 'shop.OrderTest::ship'], module: '.' },
  ]);
});

test('a step can be revealed before its data has come', async (t) => {
  const { send } = await host(
    t,
    { type: 'reveal', className: 'shop.AuditTest', method: 'balance' },
    { type: 'data', data: dataOf(htmlOf(shop)) },
  );
  await expectNames('[aria-current]', ['balance']);
  await send({ type: 'reveal', className: 'shop.OrderTest', method: 'ship' });
  await expectNames('[aria-current]', ['ship']);
});

test('a view that comes before the flows of another file is kept for them', async (t) => {
  const { page, send } = await host(t, plain);
  await button('List').click();
  await send({ type: 'restore', state: { flow: 'shop.ChainTest', step: 'step2', mode: 'cards' } });
  await send({ type: 'data', data: dataOf(htmlOf(chain(5))) });
  await expectNames('.step-row[aria-current]', ['step2']);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('a host fills the tokens of the theme', async (t) => {
  const { page } = await host(t, plain, { type: 'theme', kind: 'dark', tokens: { background: '#102030' } });
  const colours = await page.evaluate(() => [
    getComputedStyle(document.body).backgroundColor,
    getComputedStyle(document.body).color,
  ]);
  assert.deepEqual(colours, ['rgb(16, 32, 48)', 'rgb(230, 237, 243)']);
});

test("through VS Code's API, selection and scroll position survive new data and a reload", async (t) => {
  const data = dataOf(htmlOf(chain(100)));
  const api = `<script>
    window.acquireVsCodeApi = () => ({
      postMessage: ({ type }) => type === 'ready' && window.postMessage({ type: 'data', data: ${JSON.stringify(data)} }, '*'),
      getState: () => JSON.parse(window.name || 'null'),
      setState: (state) => (window.name = JSON.stringify(state)),
    });</script>`;
  // VS Code, too, puts its script before the policy.
  const page = await open(
    t,
    shell.replace('<meta http-equiv', () => `${api}<meta http-equiv`),
  );
  const viewport = page.locator('.viewport');
  await card('step1').click();
  await viewport.evaluate((one) => one.scrollTo(0, 3000));
  await expectSoon(() => page.evaluate(() => JSON.parse(window.name).view.scrollTop), 3000);
  await page.evaluate((again) => window.postMessage({ type: 'data', data: again }, '*'), data);
  await page.reload();
  await expectNames('[aria-current]', ['step1']);
  assert.equal(await viewport.evaluate((one) => one.scrollTop), 3000);
});
