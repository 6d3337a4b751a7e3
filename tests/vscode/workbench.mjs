// What a person does in VS Code.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { repository } from './code_server.mjs';
import { keyOf } from './keys.mjs';

const patienceMs = Number(process.env.AFV_PATIENCE_MS ?? 60_000);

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

  /** Runs a command by its key. */
  async command(id) {
    await this.page.keyboard.press(keyOf(id));
  }

  async quickOpen(text) {
    await this.command('workbench.action.quickOpen');
    await this.input.fill(text);
  }

  /**
   * VS Code notes in a timer of 0 ms that a quick pick has lost the focus, and a key can overtake that timer. Ctrl+Space
   * then toggles the closed pick's hover, and not the suggestions. Such timers fire in the order that they were set.
   */
  untilPickIsLeft() {
    return this.page.evaluate(() => new Promise((fired) => setTimeout(fired, 0)));
  }

  editor(name) {
    return this.page.locator(`.editor-instance .monaco-editor[data-uri$="/${name}"]`).first();
  }

  focusedEditor(name) {
    return this.editor(name).and(this.page.locator('.focused'));
  }

  cursorAt(text) {
    return this.page.locator('[id="status.editor.selection"]', { hasText: text });
  }

  inExplorer(name) {
    return this.page.locator('.explorer-folders-view .monaco-list-row', { hasText: name });
  }

  async openFile(name) {
    await this.quickOpen(name);
    // For a moment the list still has the recent files, whose rows are then reused for other files. Only the new rows
    // highlight what was typed. The panel's tab, "Flow: NAME", is listed too.
    const label = this.page.locator('.quick-input-list .label-name', { hasText: new RegExp(`^${name}$`) });
    await label.locator('.highlight').first().click();
    await this.focusedEditor(name).waitFor();
    await this.untilPickIsLeft();
  }

  async showFlowOf(className) {
    await this.openFile(`${className}.java`);
    await this.command('autoflowview.openFlowDiagramFromActiveFile');
    await this.heading(className).waitFor();
  }

  /** In the first group of editors. */
  async goTo(line, column) {
    const focused = this.page.locator('.editor-instance .monaco-editor.focused');
    await this.command('workbench.action.focusFirstEditorGroup');
    await focused.waitFor();
    await this.quickOpen(`:${line}:${column}`);
    await this.row(new RegExp(`line ${line}`, 'i')).waitFor();
    await this.page.keyboard.press('Enter');
    await focused.waitFor();
    await this.cursorAt(`Ln ${line}, Col ${column}`).waitFor();
    await this.untilPickIsLeft();
  }

  async closeTab(name) {
    const tab = this.page.getByRole('tab', { name: new RegExp(`^${name}`) });
    await tab.click({ button: 'middle' });
    await tab.waitFor({ state: 'detached' });
  }

  /** Closes all editors, without their unsaved edits, and all that lies over them. */
  async tidyUp() {
    await this.command('notifications.clearAll');
    await this.command('workbench.action.closePanel');
    const tabs = this.page.locator('.editor-group-container .tab');
    await eventually(async () => {
      const count = await tabs.count();
      if (count > 0) await this.command('workbench.action.revertAndCloseActiveEditor');
      assert.equal(count, 0);
    });
  }

  /** VS Code reads the user's keys some time after it has drawn the window. */
  async untilKeysWork() {
    await eventually(async () => {
      await this.command('workbench.action.quickOpen');
      await this.input.waitFor({ timeout: 1000 });
    });
    await this.page.keyboard.press('Escape');
    await this.input.waitFor({ state: 'hidden' });
  }

  async installExtension(folder) {
    await this.command('workbench.extensions.action.installExtensionFromLocation');
    await this.input.fill(`vscode-remote://${new URL(this.page.url()).host}${folder}`);
    await this.page.keyboard.press('Enter');
  }

  /** For a test that something does not happen. */
  outlastDebounce() {
    return sleep(800);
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
    await this.page.getByRole('menuitem', { name: new RegExp(`^${title}(?! from)`) }).hover();
    await this.page.keyboard.press('Enter');
  }

  lens(name, title) {
    return this.editor(name).locator('.codelens-decoration a:visible', { hasText: title });
  }

  card(name) {
    return this.panel.locator('.card').and(this.panel.getByRole('group', { name: new RegExp(`^${name}(,|$)`) }));
  }

  selectedCard(name) {
    return this.card(name).and(this.panel.locator('[aria-current]'));
  }

  overlayToggle() {
    return this.panel.getByRole('button', { name: 'Overlay last test run' });
  }

  refresh() {
    return this.panel.locator('.toolbar').getByRole('button', { name: 'Refresh' }).click();
  }

  outOfDate() {
    return this.panel.locator('.toast', { hasText: 'Out of date' });
  }

  /** Each pattern is for a line in view that has a message after it: its code, and then the message. */
  async expectFailureMarks(name, patterns) {
    const markedOf = (lines) =>
      lines.flatMap((line) =>
        [...line.querySelectorAll('[class*="TextEditorDecorationType"]')]
          .map((mark) => getComputedStyle(mark, '::after').content)
          .filter((content) => content !== 'none')
          .map((content) => (line.textContent + JSON.parse(content)).replace(/\s/g, ' ')),
      );
    await eventually(async () => {
      const marked = await this.editor(name).locator('.view-line').evaluateAll(markedOf);
      assert.equal(marked.length, patterns.length);
      patterns.forEach((pattern, index) => assert.match(marked[index], pattern));
    });
  }

  heading(title) {
    return this.panel.getByRole('heading', { level: 1, name: title });
  }

  notice(text) {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  /** Pictures take time, so that of a step which passed is taken only with AFV_SCREENSHOTS set. */
  async screenshot(name, isWanted) {
    if (!isWanted && !process.env.AFV_SCREENSHOTS) return;
    const folder = join(repository, 'build/screenshots');
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `vscode-${name}.png`) });
  }
}
