import { firefox } from 'playwright-core';
import { findProgram } from './chromium.mjs';

/**
 * Starts the Firefox that is on PATH, or the one that AFV_FIREFOX names. From version 1.65 on, Playwright sends a
 * command that Firefox ESR 153 does not have, so package.json stays below that.
 */
export function launchFirefox() {
  const executablePath = findProgram(['firefox-esr', 'firefox'], 'AFV_FIREFOX');
  return firefox.launch({ channel: 'moz-firefox', executablePath });
}
