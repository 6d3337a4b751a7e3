// Does what the user asks for in the panel, beyond the panel itself: opening a source, running and exporting.

import * as vscode from 'vscode';
import type { PanelMessage } from '../../../panel/src/bridge';
import { saveExport } from './export';
import { messageOf } from './failure';
import type { FlowPanel, Shown } from './flow_panel';
import type { Overlay } from './overlay';
import type { Runner } from './runner';
import type { Server } from './server';
import type { SourceOpener } from './source_opener';

export interface Parts {
  server: Server;
  panel: FlowPanel;
  overlay: Overlay;
  runner: Runner;
  opener: SourceOpener;
}

export async function answerPanel(
  { server, panel, overlay, runner, opener }: Parts,
  message: PanelMessage,
  { uris, flows }: Shown,
): Promise<void> {
  switch (message.type) {
    case 'openSource': {
      const { file, span, anchor, takesFocus } = message;
      const now = await server.request('locate', { uris, file, span, anchor });
      return opener.open(vscode.Uri.parse(now.uri), now.span, panel.tab.column, takesFocus);
    }
    case 'runStep': {
      const { selector, module, suiteFile, debug, context } = message;
      return runner.run({ uris, selectors: [selector], module, suiteFile, debug, context });
    }
    case 'rerunFailed': {
      // The reports do not say which profile or suite file their run was given.
      const { suiteFile, context } = overlay.runOf(flows.root)?.choice ?? {};
      const { selectors, module } = message;
      return runner.run({ uris, selectors, module, suiteFile, context, failed: true });
    }
    case 'stopRun':
      return runner.stop();
    case 'listContexts': {
      const { selector, module } = message;
      const answer = await server
        .request('runContexts', { uris, selector, module })
        .catch((error: unknown) => ({ contexts: [], problem: messageOf(error) }));
      panel.tab.post({ type: 'contexts', selector, ...answer });
      return;
    }
    case 'export': {
      const { format, selector } = message;
      const exported = await server.request('export', { uris, format, selector, withResults: !!flows.run });
      return saveExport(exported, format, vscode.Uri.parse(flows.root), selector?.replace(/^.*\./, '') ?? flows.title);
    }
  }
}
