// Measures the cards of every flow of some projects as Chromium draws them at 1,280 pixels, and prints a Markdown table.
// Usage: node bench/real_flows.mjs PROGRAM PROJECT...
// It reads only the page, so it can measure any version of the program. AFV_FLOWS_JSON names a file for every flow's figures.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { launchChromium } from '../tests/panel/chromium.mjs';

/** Runs in the page, and never lets it paint. Two arrows that share a line or an end do not cross there. */
async function measureFlows(data) {
  const settle = async () => {
    for (let turn = 0; turn < 30; turn++) await Promise.resolve();
  };
  const cornersOf = (path) => {
    const { a: scale, e: left, f: top } = path.getScreenCTM();
    const steps = Math.ceil(path.getTotalLength() / 3);
    const points = Array.from({ length: steps + 1 }, (_, step) => path.getPointAtLength(step * 3));
    const isCorner = ({ x, y }, step) =>
      ![
        ['x', x],
        ['y', y],
      ].some(([axis, value]) => points[step - 1]?.[axis] === value && points[step + 1]?.[axis] === value);
    return points.filter(isCorner).map(({ x, y }) => [x * scale + left, y * scale + top]);
  };
  const piecesOf = (corners) => corners.slice(1).map((end, index) => [corners[index], end]);
  const crossingOf = ([[ax, ay], [bx, by]], [[cx, cy], [dx, dy]]) => {
    const turn = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
    // Lines that meet at less than three degrees merge.
    if (Math.abs(turn) < 0.05 * Math.hypot(bx - ax, by - ay) * Math.hypot(dx - cx, dy - cy)) return undefined;
    const along = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / turn;
    const other = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn;
    return along >= 0 && along < 1 && other >= 0 && other < 1
      ? [ax + along * (bx - ax), ay + along * (by - ay)]
      : undefined;
  };
  const runsThrough = (arrow, { left, top, right, bottom }) =>
    arrow.pieces.some(
      ([[ax, ay], [bx, by]]) =>
        Math.max(ax, bx) > left + 2 &&
        Math.min(ax, bx) < right - 2 &&
        Math.max(ay, by) > top + 2 &&
        Math.min(ay, by) < bottom - 2,
    );
  const holds = ({ left, top, right, bottom }, [x, y]) => x >= left && x <= right && y >= top - 8 && y <= bottom + 1;

  const measure = () => {
    const boxesOf = (selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    const cards = boxesOf('.card');
    const frames = boxesOf('.arrangement :is(.band, .stack)');
    const arrows = [...document.querySelectorAll('.arrows .line')].map((path) => {
      const corners = cornersOf(path);
      const ends = [corners[0], corners.at(-1)];
      return {
        ends,
        cards: ends.map((end) => [...cards, ...frames].find((box) => holds(box, end))),
        pieces: piecesOf(corners),
      };
    });
    const crossings = [];
    arrows.forEach((one, index) => {
      for (const other of arrows.slice(0, index)) {
        if (one.cards[0] === other.cards[0] || one.cards[1] === other.cards[1]) continue;
        for (const point of one.pieces.flatMap((a) => other.pieces.map((b) => crossingOf(a, b))))
          if (point && !crossings.some(([x, y]) => Math.hypot(x - point[0], y - point[1]) < 3)) crossings.push(point);
      }
    });
    const all = [...cards, ...frames];
    const extent = (near, far) => Math.max(...all.map((box) => box[far])) - Math.min(...all.map((box) => box[near]));
    const lengthOf = ({ pieces }) =>
      pieces.reduce((sum, [[ax, ay], [bx, by]]) => sum + Math.hypot(bx - ax, by - ay), 0);
    return {
      cards: cards.length,
      arrows: arrows.length,
      width: extent('left', 'right'),
      area: extent('left', 'right') * extent('top', 'bottom'),
      length: arrows.reduce((sum, arrow) => sum + lengthOf(arrow), 0),
      crossings: crossings.length,
      throughCards: arrows.filter((arrow) => cards.some((card) => runsThrough(arrow, card))).length,
      throughFrames: arrows.filter((arrow) =>
        frames.some((frame) => runsThrough(arrow, frame) && !arrow.ends.some((end) => holds(frame, end))),
      ).length,
    };
  };

  const { receive } = window.autoFlowView;
  receive({ type: 'data', data });
  const keys = new Set();
  const flows = [];
  for (const flow of data.flows) {
    const name = data.classes[flow.className];
    const key = keys.has(name) ? `${name}@${data.scopes[flow.scope].name}` : name;
    keys.add(key);
    receive({ type: 'restore', state: { flow: key, mode: 'cards' } });
    await settle();
    // Only what is in view is drawn, so a flow that scrolls sideways gets a wider view of the same arrangement.
    const graph = document.querySelector('.graph');
    const scrolls = graph.firstChild.scrollWidth > graph.clientWidth + 1;
    if (scrolls) {
      graph.style.width = `${graph.firstChild.scrollWidth}px`;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    }
    const figures = measure();
    if (figures.cards !== flow.cards.length) throw new Error(`Only ${figures.cards} cards of ${key} were drawn`);
    flows.push({ key, scrolls, ...figures });
  }
  return flows;
}

const [program, ...projects] = process.argv.slice(2).map((path) => resolve(path));
const browser = await launchChromium();
const byProject = {};
for (const project of projects) {
  const options = { cwd: project, encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' };
  const html = execFileSync(program, ['show', '--format', 'html'], options);
  const [element, json] = /<script type="application\/json" id="data">(.*?)<\/script>\n/s.exec(html);
  const page = await browser.newPage({ viewport: { width: 1280, height: 12_000 } });
  await page.setContent(html.replace(element, ''));
  await page.evaluate((text) => (window.data = JSON.parse(text)), json);
  byProject[basename(project)] = await page.evaluate(`(${measureFlows})(window.data)`);
  await page.close();
}
await browser.close();
if (process.env.AFV_FLOWS_JSON) writeFileSync(process.env.AFV_FLOWS_JSON, JSON.stringify(byProject));

console.log('\n## The cards of every flow at 1,280 pixels\n');
console.log(
  '| Project | Flows | Area, Mpx | Of those with arrows | Arrow length, kpx | Crossings | Through a card | Through a frame | Scroll sideways |',
);
console.log(`|${'---|'.repeat(9)}`);
for (const [name, flows] of [...Object.entries(byProject), ['All', Object.values(byProject).flat()]]) {
  const sum = (figure, some = flows) => some.reduce((total, flow) => total + flow[figure], 0);
  const areas = [flows, flows.filter(({ arrows }) => arrows > 0)].map((some) => (sum('area', some) / 1e6).toFixed(1));
  const counts = ['crossings', 'throughCards', 'throughFrames', 'scrolls'].map((figure) => sum(figure));
  console.log(`| ${[name, flows.length, ...areas, (sum('length') / 1000).toFixed(), ...counts].join(' | ')} |`);
}
