import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { open } from './browser.mjs';
import { hostile, hostileTexts, order, orderReport, ring, sequence, shop, show, testClass } from './projects.mjs';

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
    return (await page.locator('.node').allTextContents()).map(squeezed).sort();
  };

  const expected = hostileTexts.map((text, step) => squeezed(`${step + 1} · step${step} ${text}`));
  assert.deepEqual(await labelsOf(show(hostile, '--format', 'mermaid')), expected);
  const labels = (await labelsOf(show(everything, '--format', 'mermaid', '--results'))).join();
  for (const text of ['group money', 'blocked by pay', 'not found', '@BeforeEach prepare', 'from Base'])
    assert.ok(labels.includes(squeezed(text)), text);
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
  assert.equal(await page.locator('.arrow').count(), 6);
  assert.ok((await page.locator('.status').allTextContents()).includes('⊘ blocked by pay'));
  const isOutside = (texts) =>
    texts.filter((text) => {
      const [inner, outer] = [text.getBBox(), text.parentNode.querySelector('rect').getBBox()];
      return inner.x + inner.width > outer.x + outer.width || inner.y + inner.height > outer.y + outer.height;
    }).length;
  assert.equal(await page.locator('g > g > text').evaluateAll(isOutside), 0);
});
