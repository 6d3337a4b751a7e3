// A key for each command that the tests use. Finding a command in the palette takes many times as long.
import assert from 'node:assert/strict';

const commands = [
  'autoflowview.clearTestRunOverlay',
  'autoflowview.openFlowDiagram',
  'autoflowview.openFlowDiagramFromActiveFile',
  'autoflowview.overlayLastTestRun',
  'autoflowview.restartServer',
  'editor.action.autoFix',
  'editor.action.showHover',
  'notifications.clearAll',
  'workbench.action.closePanel',
  'workbench.action.files.revert',
  'workbench.action.files.saveAll',
  'workbench.action.focusFirstEditorGroup',
  'workbench.action.quickOpen',
  'workbench.action.reloadWindow',
  'workbench.action.revertAndCloseActiveEditor',
  'workbench.action.tasks.reRunTask',
  'workbench.action.tasks.restartTask',
  'workbench.action.webview.reloadWebviewAction',
  'workbench.extensions.action.installExtensionFromLocation',
  'workbench.files.action.showActiveFileInExplorer',
];

const letterOf = (command) => String.fromCharCode('a'.charCodeAt(0) + commands.indexOf(command));

export const keybindings = commands.map((command) => ({ key: `ctrl+shift+alt+${letterOf(command)}`, command }));

export function keyOf(command) {
  assert.ok(commands.includes(command), `${command} has no key`);
  return `Control+Shift+Alt+${letterOf(command)}`;
}
