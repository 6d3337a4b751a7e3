import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePanel } from '../context';
import type { Scope } from '../data';
import { Icon } from '../parts/icon';
import { runCommand } from './command';

export function RunButton({ id, scope }: { id: string; scope: Scope }): VNode {
  const { host } = usePanel();
  const [outcome, setOutcome] = useState<string>();
  const command = runCommand(id, scope);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(command);
      setOutcome('Copied. Run it in the project’s folder:');
    } catch {
      setOutcome('Copy this, and run it in the project’s folder:');
    }
  };
  const run = (): void => {
    if (host.isEditor) host.send({ type: 'runStep', selector: id, module: scope.module, suiteFile: scope.suiteFile });
    else void copy();
  };
  return (
    <div>
      <button class="button" title={host.isEditor ? undefined : 'Copies the command'} onClick={run}>
        <Icon name={host.isEditor ? 'run' : 'copy'} />
        Run with prerequisites
      </button>
      <div role="status">
        {outcome && (
          <>
            <p class="muted">{outcome}</p>
            <pre class="command">{command}</pre>
          </>
        )}
      </div>
    </div>
  );
}
