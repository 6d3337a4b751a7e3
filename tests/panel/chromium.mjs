import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The program that an environment variable names, or else the first of these that is on PATH. */
export function findProgram(names, variable) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`The browser tests need ${names[0]} on PATH, or its path in ${variable}`);
  return path;
}

export function launchChromium(args = []) {
  const executablePath = findProgram(['chromium', 'chromium-browser', 'google-chrome'], 'AFV_CHROMIUM');
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', ...args],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
}
