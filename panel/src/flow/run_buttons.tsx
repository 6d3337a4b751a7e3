// The ways to run a step from its details: in an editor at once, and from an exported page by a copied command.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { usePanel } from '../context';
import type { Scope } from '../data';
import { Icon, IconButton } from '../parts/icon';
import type { State } from '../state';
import { runCommand } from './command';

interface Props {
  id: string;
  scope: Scope;
}

type Run = (how: { debug?: boolean; context?: object }) => void;

/** `scrollIntoView` would also scroll the editor's frames around the panel. */
function scrollDetailsTo(list: HTMLElement | null): void {
  const details = list?.closest('.details-body');
  if (!list || !details) return;
  const [inner, outer] = [list.getBoundingClientRect(), details.getBoundingClientRect()];
  const hidden = inner.bottom + parseFloat(getComputedStyle(details).paddingBottom) - outer.bottom;
  details.scrollBy(0, Math.max(0, Math.min(hidden, inner.top - outer.top)));
}

function ContextList({ answer, run }: { answer: State['contexts']; run: Run }): VNode {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => scrollDetailsTo(list.current), [answer]);
  if (!answer?.contexts.length) {
    const none = answer?.problem ?? 'No task, profile or suite file has this step, so it runs alone.';
    return (
      <p class="muted" role="status">
        {answer ? none : 'Reading the build…'}
      </p>
    );
  }
  return (
    <ul ref={list} class="contexts" aria-label="Tasks, profiles and tests">
      {answer.contexts.map(({ label, detail, context }, index) => (
        <li key={index}>
          <button class="menu-item grow" aria-label={`Run in ${label}, ${detail}`} onClick={() => run({ context })}>
            <Icon name="run" />
            <span>
              <b>{label}</b> <span class="muted">{detail}</span>
            </span>
          </button>
          <IconButton
            icon="debug"
            label={`Debug in ${label}, ${detail}`}
            onClick={() => run({ context, debug: true })}
          />
        </li>
      ))}
    </ul>
  );
}

export function RunButtons({ id, scope, answer }: Props & { answer: State['contexts'] }): VNode {
  const { host, dispatch } = usePanel();
  const [isChoosing, setChoosing] = useState(false);
  const { module, suiteFile } = scope;
  const run: Run = (how) => host.send({ type: 'runStep', selector: id, module, suiteFile, ...how });
  const toggleChoice = (): void => {
    setChoosing(!isChoosing);
    if (isChoosing) return;
    dispatch({ type: 'forgetContexts' });
    host.send({ type: 'listContexts', selector: id, module });
  };
  return (
    <>
      <div class="run-buttons">
        <button class="button" onClick={() => run({})}>
          <Icon name="run" />
          Run with prerequisites
        </button>
        <button
          class="button"
          title="Debug with prerequisites"
          aria-label="Debug with prerequisites"
          onClick={() => run({ debug: true })}
        >
          <Icon name="debug" />
          Debug
        </button>
        <button
          class="chip"
          title="Choose the task, profile or <test>"
          aria-expanded={isChoosing}
          onClick={toggleChoice}
        >
          Run in…
          <Icon name={isChoosing ? 'up' : 'down'} />
        </button>
      </div>
      {isChoosing && <ContextList answer={answer?.selector === id ? answer : undefined} run={run} />}
    </>
  );
}

export function CopyRunCommand({ id, scope }: Props): VNode {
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
  return (
    <div>
      <button class="button" title="Copies the command" onClick={() => void copy()}>
        <Icon name="copy" />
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
