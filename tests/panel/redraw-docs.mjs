// Redraws docs/images/checkout.png from the example.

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
const page = await browser.newPage({ viewport: { width: 1000, height: 640 } });
await page.setContent(html);
await page.getByRole('button', { name: 'CheckoutTest' }).click();
await page.locator('.card.tone-failed').click();
await page.locator('.viewport').evaluate((viewport) => viewport.scrollTo(0, 410));
await page.waitForTimeout(200);
await page.mouse.move(0, 0);
await page.screenshot({ path: pathOf('../../docs/images/checkout.png') });
await browser.close();
