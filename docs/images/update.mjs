// Redraws checkout.png from the example.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../tests/panel/chromium.mjs';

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
const page = await browser.newPage({ viewport: { width: 1100, height: 860 } });
await page.setContent(html);
await page.getByRole('button', { name: 'CheckoutTest' }).click();
await page.locator('.card.tone-failed').click();
await page.mouse.move(0, 0);
await page.screenshot({ path: pathOf('checkout.png') });
await browser.close();
