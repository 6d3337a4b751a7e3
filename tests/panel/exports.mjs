import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { open } from './browser.mjs';
import {
  branches,
  chain,
  diff,
  fan,
  generated,
  hostile,
  hostileTexts,
  order,
  orderReport,
  report,
  ring,
  sequence,
  shop,
  show,
  testClass,
} from './projects.mjs';

const everything = { ...shop, ...ring, ...sequence, ...orderReport };
const mermaidSource = readFileSync(createRequire(import.meta.url).resolve('mermaid/dist/mermaid.min.js'), 'utf8');

const graphviz = (dot) => JSON.parse(execFileSync('dot', ['-Tjson'], { input: dot, encoding: 'utf8' }));
const drawnText = (object) => object._ldraw_.filter(({ op }) => op === 'T').map(({ text }) => text);
const stepsOf = (graph) => graph.objects.filter(({ name }) => !name.startsWith('cluster'));

test('Graphviz draws the text of a test as it is', () => {
  const graph = graphviz(show(hostile, '--format', 'dot'));
  assert.deepEqual(
    stepsOf(graph).map((step) => drawnText(step)[1]),
    hostileTexts,
  );
  assert.equal(graph.edges, undefined);
});

test('DOT has the steps, results and arrows of the selection', () => {
  const graph = graphviz(show(everything, '--format', 'dot', '--results', '--select', 'OrderTest::ship'));
  const arrows = graph.edges.filter(({ style }) => style !== 'invis');
  assert.deepEqual(
    arrows.map(({ tail, head }) => [drawnText(graph.objects[tail]).at(-1), drawnText(graph.objects[head]).at(-1)]),
    [['failed · 300 ms', 'blocked by pay']],
  );
});

test('Mermaid draws the text of a test as it is, and every kind of step and arrow', async (t) => {
  const page = await open(t, '<!DOCTYPE html><body>');
  await page.addScriptTag({ content: mermaidSource });
  // Mermaid wraps lines as it likes.
  const squeezed = (text) => text.replace(/\s/g, '');
  const labelsOf = async (chart) => {
    await page.evaluate(async (source) => {
      document.body.innerHTML = (await window.mermaid.render(`chart${source.length}`, source)).svg;
    }, chart);
    return (await page.locator('.node:not(.heading)').allTextContents()).map(squeezed).sort();
  };

  const expected = hostileTexts.map((text, step) => squeezed(`${step + 1} · step${step} ${text}`));
  assert.deepEqual(await labelsOf(show(hostile, '--format', 'mermaid')), expected);
  const labels = (await labelsOf(show(everything, '--format', 'mermaid', '--results'))).join();
  for (const text of ['group money', 'blocked by pay', 'not found', '@BeforeEach prepare', 'from Base'])
    assert.ok(labels.includes(squeezed(text)), text);
});

test('Mermaid draws the picture of a change, with a word for each colour', async (t) => {
  const page = await open(t, '<!DOCTYPE html><body>');
  await page.addScriptTag({ content: mermaidSource });
  const before = testClass('CartTest', '@Test void add() {} @Test(dependsOnMethods = "add") void pay() {}');
  const after = testClass(
    'CartTest',
    '@Test(groups = "<b>|") void add() {} @Test(dependsOnGroups = "<b>.") void ship() {}',
  );
  const [, chart] = /```mermaid\n(.*?)```/s.exec(diff(before, after, '--format', 'markdown'));
  await page.evaluate(async (source) => {
    document.body.innerHTML = (await window.mermaid.render('change', source)).svg;
  }, chart);
  const textsOf = async (selector) => (await page.locator(selector).allTextContents()).filter(Boolean).sort();
  assert.deepEqual(await textsOf('.node:not(.heading)'), ['1 · add', '2 · shipadded', 'group <b>|', 'payremoved']);
  assert.deepEqual(await textsOf('g.edgeLabel'), ['added', 'added', 'removed']);
});

test('Mermaid fits a column of 900 pixels, and starts with the summary and the set-up', async (t) => {
  const page = await open(t, '<!DOCTYPE html><body>');
  await page.addScriptTag({ content: mermaidSource });
  const draw = (files, ...options) =>
    page.evaluate(
      async (source) => {
        document.body.innerHTML = (await window.mermaid.render(`chart${source.length}`, source)).svg;
        const nodes = [...document.querySelectorAll('.node')];
        nodes.sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y);
        return {
          width: document.querySelector('svg').viewBox.baseVal.width,
          labels: nodes.map((node) => node.textContent),
        };
      },
      show(files, '--format', 'mermaid', ...options),
    );
  for (const files of [fan(30), generated('LoneTest', 30, () => ''), { ...branches, ...shop }])
    assert.ok((await draw(files)).width <= 1000);
  const { labels } = await draw({ ...order, ...orderReport }, '--results');
  assert.match(labels[0], /OrderTest1 failed, 1 blocked, 3 passed in 2.1 s/);
  assert.match(labels[1], /^@BeforeClass openShop/);
  assert.match(labels.at(-1), /^@AfterClass closeShop/);
});

test('a chart past the limits of Mermaid ends in a warning', () => {
  assert.doesNotMatch(show(chain(500), '--format', 'mermaid'), /Warning/);
  assert.match(show(chain(501), '--format', 'mermaid'), /%% Warning: this chart has 501 edges.*--select/);
});

test("an SVG never cuts a blocker's name", async (t) => {
  const name = 'createTheCustomerWithAnAddressAndACardThatHasNotExpiredYet';
  const files = {
    ...testClass('LongTest', `@Test public void ${name}() {} @Test(dependsOnMethods = "${name}") public void pay() {}`),
    ...report('LongTest', {
      [name]: [1, '<failure message="no"/>'],
      pay: [0, '<skipped message="Method pay() depends on not successfully finished methods"/>'],
    }),
  };
  const page = await open(t, show(files, '--format', 'svg', '--results'), { extension: 'svg' });
  assert.ok((await page.locator('.status').allTextContents()).join('').includes(`blocked by ${name}`));
});

test('an SVG is well-formed and stands alone, with its text as it is', async (t) => {
  const control = testClass('ControlTest', '@Test(description = "a\\0b\\uffffc\\ud800") public void step() {}');
  const page = await open(t, show({ ...hostile, ...control }, '--format', 'svg'), { extension: 'svg' });
  const descriptions = await page.evaluate(() =>
    [...document.querySelectorAll('g > g')].map((card) =>
      [...card.querySelectorAll('.description')].map((line) => line.textContent).join(''),
    ),
  );
  assert.match(descriptions[0], /^a b +c/);
  assert.deepEqual(descriptions.slice(1), hostileTexts);
});

test('an SVG shows the results, and keeps all text within its cards', async (t) => {
  const page = await open(t, show({ ...order, ...orderReport }, '--format', 'svg', '--results'), { extension: 'svg' });
  assert.equal(await page.locator('.summary').textContent(), '1 failed, 1 blocked, 3 passed in 2.1 s');
  assert.equal(await page.locator('.arrow').count(), 5);
  assert.ok((await page.locator('.status').allTextContents()).includes('⊘ blocked by pay'));
  const isOutside = (texts) =>
    texts.filter((text) => {
      const [inner, outer] = [text.getBBox(), text.parentNode.querySelector('rect').getBBox()];
      return inner.x + inner.width > outer.x + outer.width || inner.y + inner.height > outer.y + outer.height;
    }).length;
  assert.equal(await page.locator('g > g > text').evaluateAll(isOutside), 0);
});
