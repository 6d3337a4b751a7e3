import type { VNode } from 'preact';
import type { Problem, Problems } from './data';

export function ProblemText({ where, message, trace }: Problem): VNode {
  return (
    <>
      {where && <p class="where">{where}</p>}
      {message && <pre class="message">{message}</pre>}
      {trace && (
        <details>
          <summary>Stack trace</summary>
          <pre class="trace" tabIndex={0}>
            {trace}
          </pre>
        </details>
      )}
    </>
  );
}

/** Each way in which a method failed, with its message and trace. */
export function ProblemList({ problems }: { problems: Problems }): VNode {
  return (
    <>
      {[problems, ...(problems.otherFailures ?? [])].map((problem, index) => (
        <ProblemText key={index} {...problem} />
      ))}
    </>
  );
}
