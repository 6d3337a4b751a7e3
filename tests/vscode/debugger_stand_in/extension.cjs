// Stands in for a Java debugger. It writes what it is asked to attach to into attach.json, for the test to give to jdb.
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const vscode = require('vscode');

function adapterFor({ workspaceFolder }) {
  const replies = new vscode.EventEmitter();
  return new vscode.DebugAdapterInlineImplementation({
    onDidSendMessage: replies.event,
    handleMessage({ seq, command, arguments: given }) {
      replies.fire({ type: 'response', request_seq: seq, command, success: true, body: {} });
      if (command !== 'attach') return;
      writeFileSync(join(workspaceFolder.uri.fsPath, 'attach.json'), JSON.stringify(given));
      replies.fire({ type: 'event', event: 'terminated' });
    },
    dispose() {},
  });
}

exports.activate = () =>
  vscode.debug.registerDebugAdapterDescriptorFactory('java', { createDebugAdapterDescriptor: adapterFor });
