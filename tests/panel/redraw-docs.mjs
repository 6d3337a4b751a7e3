// Redraws the pictures of the panel in docs/images from the example.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { launchChromium } from './chromium.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const html = execFileSync(
  process.env.AFV_BINARY ?? pathOf('../../build/autoflowview'),
  ['show', '--results', '--format', 'html'],
  {
    cwd: pathOf('../../examples/checkout'),
    encoding: 'utf8',
  },
);
const browser = await launchChromium();
async function draw(name, viewport, view) {
  const page = await browser.newPage({ viewport });
  await page.setContent(html);
  await page.getByRole('button', { name: 'CheckoutTest' }).click();
  await page.getByRole('button', { name: view, exact: true }).click();
  if (view === 'Cards') await page.locator('.card.tone-failed').click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(200);
  await page.screenshot({ path: pathOf(`../../docs/images/${name}.png`) });
}
await draw('checkout', { width: 1000, height: 870 }, 'Cards');
await draw('overview', { width: 1000, height: 480 }, 'Cards');
await draw('list', { width: 640, height: 384 }, 'List');
await browser.close();
