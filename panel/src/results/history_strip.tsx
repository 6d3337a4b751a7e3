import type { VNode } from 'preact';
import { usePanel } from '../context';
import { Icon } from '../parts/icon';
import { Badge, classesOf } from '../parts/status';
import type { Step } from '../steps';
import { at } from '../text';

/** A step's results in the last runs: as a row of icons, and in words for those who open the list. */
export function HistoryStrip({ step: { card } }: { step: Step }): VNode | null {
  const { historyRuns: names, statuses } = usePanel().project.data;
  if (!names) return null;
  if (!card.history) return card.canRun ? <p class="muted">None of the earlier runs has a result for it.</p> : null;
  const { facts, lastMessage, strip } = card.history;
  const runs = strip.map(([status, duration], index) => ({
    name: at(names, index),
    status: at(statuses, status),
    duration,
  }));
  return (
    <section class="history" aria-label="History">
      <h3>{runs.length === 1 ? 'Last run' : `Last ${runs.length} runs, oldest first`}</h3>
      <div class="strip" role="img" aria-label={runs.map(({ status }) => status.word).join(', ')}>
        {runs.map(({ name, status, duration }) => (
          <span key={name} class={classesOf(status)} title={[name, status.word, duration].filter(Boolean).join(' · ')}>
            <Icon name={status.state} />
          </span>
        ))}
      </div>
      <ul>
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      {lastMessage && <p class="muted">Last failure: {lastMessage}</p>}
      <details>
        <summary>Each run, newest first</summary>
        <table>
          <tbody>
            {[...runs].reverse().map(({ name, status, duration }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  <Badge status={status} />
                </td>
                <td class="muted">{duration}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}
