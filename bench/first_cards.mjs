// Prints, as JSON, the median milliseconds from opening each URL to the frame that holds its first cards or rows.

import { launchChromium } from '../tests/panel/chromium.mjs';

function noteFirstCards() {
  window.firstCards = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector('[data-card]')) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

const urls = process.argv.slice(2);
const times = urls.map(() => []);
const browser = await launchChromium();
// The pages take turns, so that a busy machine slows all alike.
for (let round = 0; round < 7; round++)
  for (const [index, url] of urls.entries()) {
    const page = await browser.newPage({ viewport: { width: 500, height: 800 } });
    await page.addInitScript(noteFirstCards);
    await page.goto(url);
    times[index].push(await page.evaluate(() => window.firstCards));
    await page.close();
  }
await browser.close();
console.log(JSON.stringify(times.map((some) => some.sort((a, b) => a - b)[3])));
