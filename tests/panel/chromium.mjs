import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Starts the Chromium that is on PATH, or the one that AFV_CHROMIUM names. */
export function launchChromium(args = []) {
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.AFV_CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error('The browser tests need chromium on PATH, or its path in AFV_CHROMIUM');
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', ...args],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
}
