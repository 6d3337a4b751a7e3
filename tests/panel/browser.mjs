// Opens the panel in Chromium, or in Firefox if AFV_BROWSER says so.
// A test fails on any console error, uncaught exception, dialog or request.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.mjs';
import { launchFirefox } from './firefox.mjs';
import { scratch, show } from './projects.mjs';

export const isFirefox = process.env.AFV_BROWSER === 'firefox';
export const browser = await (isFirefox ? launchFirefox() : launchChromium());
after(() => browser.close());

// One tab serves all tests, because starting a renderer costs more than most of them.
const context = await browser.newContext(isFirefox ? {} : { permissions: ['clipboard-read', 'clipboard-write'] });
const page = await context.newPage();
const patience = 15_000;
page.setDefaultTimeout(patience);
let faults = [];
let pageCount = 0;
let pageUrl = '';
page.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
page.on('pageerror', (error) => faults.push(error.stack));
page.on('dialog', (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
context.on('request', (request) => request.url().split('#')[0] !== pageUrl && faults.push(`request: ${request.url()}`));

export const htmlOf = (files, ...options) => show(files, '--format', 'html', ...options);

export async function open(t, html, { width = 500, height = 900, hash = '', extension = 'html', ...media } = {}) {
  const file = join(scratch, `page${++pageCount}.${extension}`);
  writeFileSync(file, html);
  faults = [];
  t.after(() => assert.deepEqual(faults, []));
  await page.setViewportSize({ width, height });
  if (pageUrl.endsWith('html')) await page.evaluate(() => localStorage.clear());
  if (!isFirefox) await page.emulateMedia({ colorScheme: 'light', contrast: 'no-preference', ...media });
  pageUrl = pathToFileURL(file).href;
  await page.goto(pageUrl + hash);
  return page;
}

const dataElement = /<script type="application\/json" id="data">(.*?)<\/script>\n/s;

/** What an editor gets from the core: the shell, and the data. */
export const shellOf = (html) => html.replace(dataElement, '');
export const dataOf = (html) => JSON.parse(dataElement.exec(html)[1]);

export const card = (name) => page.getByRole('group', { name: new RegExp(`(^|, )${name.replace('$', '\\$')}(,|$)`) });
export const button = (name) => page.getByRole('button', { name });
export const details = page.getByRole('complementary', { name: 'Details' });

/** The names on the cards or rows that match a selector: cards in the order of the data, rows from the top. */
export const namesOf = (selector) => page.locator(`[data-card]${selector} .name > :last-child`).allTextContents();

/** The names of those that lie wholly in view. */
export const namesInView = (selector = '[data-card]') =>
  page.locator(selector).evaluateAll((all) =>
    all
      .filter((one) => {
        const [inner, outer] = [one, one.closest('.viewport')].map((element) => element.getBoundingClientRect());
        return (
          inner.top >= outer.top &&
          inner.bottom <= outer.bottom &&
          inner.left >= outer.left &&
          inner.right <= outer.right
        );
      })
      .map((one) => one.querySelector('.name').textContent),
  );

export async function clickArrowInto(locator) {
  const { x, y, width } = await locator.boundingBox();
  await page.mouse.click(Math.round(x + width / 2), Math.round(y - 7));
}

/** Waits until `read` gives what is expected. */
export async function expectSoon(read, expected) {
  const holds = (value) =>
    expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
  for (const deadline = Date.now() + patience; ;) {
    try {
      return holds(await read());
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await page.waitForTimeout(25);
    }
  }
}

export const expectNames = (selector, names) => expectSoon(() => namesOf(selector), names);
export const expectText = (locator, text) => expectSoon(() => locator.textContent(), text);

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible() {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    ),
    [],
  );
}
