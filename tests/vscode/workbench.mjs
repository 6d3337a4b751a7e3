// What a person does in VS Code.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { repository } from './code_server.mjs';

const patienceMs = 60_000;

/** Repeats `attempt` until it does not throw. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Workbench {
  constructor(page) {
    this.page = page;
    this.panel = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
    this.input = page.locator('.quick-input-box input');
    page.setDefaultTimeout(patienceMs);
  }

  /** Notes where each key and click went and where the focus moved, which a screenshot of a failure cannot show. */
  recordInput() {
    return this.page.addInitScript(() => {
      window.inputEvents = [];
      const note = ({ type, key = '', target, timeStamp }) =>
        window.inputEvents.push(`${Math.round(timeStamp)} ms: ${type} ${key} in ${target.className ?? 'the window'}`);
      for (const type of ['keydown', 'click', 'focus', 'blur']) window.addEventListener(type, note, true);
    });
  }

  latestInput() {
    return this.page.evaluate(() => window.inputEvents.slice(-40));
  }

  row(text) {
    return this.page.locator('.quick-input-list .monaco-list-row').filter({ hasText: text }).first();
  }

  /** On a slow start the first tries fail. */
  async pick(typed, text) {
    await eventually(async () => {
      if (!(await this.input.isVisible())) await this.page.keyboard.press('F1');
      await this.input.fill(typed, { timeout: 3000 });
      await this.row(text).click({ timeout: 5000 });
    });
  }

  command(title) {
    return this.pick(`>${title}`, new RegExp(`^${title}(?! from)`));
  }

  editor(name) {
    return this.page.locator(`.editor-instance .monaco-editor[data-uri$="/${name}"]`).first();
  }

  async openFile(name) {
    await this.command('View: Focus First Editor Group');
    // The panel's tab, "Flow: NAME", is listed too.
    await this.pick(name, new RegExp(`(?<!Flow: )${name}`));
    await this.editor(name).locator('.view-line').first().waitFor();
  }

  /** Without the focus in an editor there is a row too, which says so. Keys must not be sent until it is there. */
  async goTo(line, column) {
    await eventually(async () => {
      await this.command('View: Focus First Editor Group');
      await this.pick(`:${line}:${column}`, /line/i);
      const status = this.page.locator('[id="status.editor.selection"]', { hasText: `Ln ${line}, Col ${column}` });
      for (const sign of [status, this.page.locator('.editor-instance .monaco-editor.focused')])
        await sign.waitFor({ timeout: 3000 });
    });
  }

  /** The file dialog writes its own path over what is typed while it lists a folder. */
  async enterPath(path) {
    await this.row(/^\s*\.\./).waitFor();
    await eventually(async () => {
      await this.input.fill(path);
      await sleep(500);
      assert.equal(await this.input.inputValue(), path);
    });
    await this.page
      .locator('.quick-input-widget')
      .getByRole('button', { name: /^(OK|Open Flow Diagram)$/ })
      .click();
  }

  async chooseInMenu(title) {
    await this.page.getByRole('menuitem', { name: title, exact: true }).hover();
    await this.page.keyboard.press('Enter');
  }

  lens(name, title) {
    return this.editor(name).locator('.codelens-decoration a:visible', { hasText: title });
  }

  card(name) {
    return this.panel.locator('.card').and(this.panel.getByRole('group', { name: new RegExp(`^${name}(,|$)`) }));
  }

  heading(title) {
    return this.panel.getByRole('heading', { level: 1, name: title });
  }

  notice(text) {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  async screenshot(name) {
    const folder = join(repository, 'build/screenshots');
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `vscode-${name}.png`) });
  }
}
