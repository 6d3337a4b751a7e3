import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { usePanel } from '../context';
import type { Diagnostic } from '../data';
import { useShortcuts, useSize } from '../parts/hooks';
import { Icon } from '../parts/icon';
import { worstTone } from '../parts/problems';
import { classesOf } from '../parts/status';
import { ResultBar, verdictOf } from '../results/run_banner';
import type { FlowEntry, Project } from '../project';
import { at, counted, grouped, matcherOf, packageOf, withoutPackage } from '../text';

/** As in styles/home.css. */
const rowHeight = 48;
const spareRows = 8;

/** Failures first, then errors, then flows that have arrows. */
function urgencyOf({ data }: Project, { flow, problems }: FlowEntry): number {
  const verdict = flow.run && verdictOf(data, flow.run).state;
  if (verdict === 'failed') return 0;
  if (verdict === 'blocked') return 1;
  if (worstTone(problems) === 'failed') return 2;
  return flow.links ? 3 : 4;
}

/** A flow, with the step that the search found in it if the class's name does not match. */
interface Hit {
  entry: FlowEntry;
  step?: string | undefined;
}

function search({ data }: Project, flows: FlowEntry[], query: string): Hit[] {
  const hasWords = matcherOf(query);
  const byClass: Hit[] = [];
  const byStep: Hit[] = [];
  for (const entry of flows) {
    if (hasWords(`${entry.className} ${entry.scope.name}`)) {
      byClass.push({ entry });
      continue;
    }
    const step = entry.flow.cards
      .flatMap(({ method, isContext }) => (method === undefined || isContext ? [] : at(data.methods, method).name))
      .find((name) => hasWords(`${entry.className}::${name}`));
    if (step) byStep.push({ entry, step });
  }
  return [...byClass, ...byStep];
}

function ProblemsMark({ problems }: { problems: Diagnostic[] }): VNode | null {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const worst = errors.length > 0 ? errors : problems;
  if (!worst[0]) return null;
  return (
    <span class={`badge tone-${worstTone(worst)}`} title={worst[0].message}>
      <Icon name="warning" />
      {counted(worst.length, worst[0].severity)}
    </span>
  );
}

function Row({ entry: { key, className, flow, scope, problems }, step }: Hit): VNode {
  const { project, dispatch } = usePanel();
  const place = [packageOf(className), project.data.scopes.length > 1 && scope.name].filter(Boolean).join(' · ');
  const size = [
    counted(flow.tests, 'test'),
    flow.links && counted(flow.links.length, 'link'),
    flow.whyLeftOut && 'never run',
  ]
    .filter(Boolean)
    .join(' · ');
  const verdict = flow.run && verdictOf(project.data, flow.run);
  return (
    <button class="row" onClick={() => dispatch({ type: 'open', flow: key, step })}>
      {verdict && (
        <span class={`mark ${classesOf(verdict)}`}>
          <Icon name={verdict.state} />
        </span>
      )}
      <span class="row-lines grow">
        <span>
          <span class="name clip" title={className}>
            {withoutPackage(className)}
          </span>
          <ProblemsMark problems={problems} />
          {flow.run && <ResultBar summary={flow.run} />}
        </span>
        <span class="muted">
          <span class="clip grow">{step ? `has ${step} · ${place}` : place}</span>
          <span class="clip totals">{flow.run?.text ?? size}</span>
        </span>
      </span>
    </button>
  );
}

/** Draws only the rows that are in view. */
export function FlowList({ query, lastFlow }: { query: string; lastFlow: string | undefined }): VNode {
  const { project, dispatch } = usePanel();
  const sorted = useMemo(
    () => project.flows.toSorted((a, b) => urgencyOf(project, a) - urgencyOf(project, b)),
    [project],
  );
  const found = useMemo(() => search(project, sorted, query), [project, sorted, query]);
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const { height } = useSize(list);
  const lastRow = found.findIndex(({ entry }) => entry.key === lastFlow);
  const [topRow, setTopRow] = useState(Math.max(lastRow - 3, 0));
  const focusRow = (row: number): void =>
    list.current?.querySelector<HTMLElement>(`[aria-posinset="${row + 1}"] button`)?.focus();
  useLayoutEffect(() => {
    list.current?.scrollTo({ top: topRow * rowHeight });
    if (document.hasFocus()) focusRow(lastRow);
  }, []);
  useShortcuts({ '/': () => input.current?.select(), 'Control+f': () => input.current?.select() });

  const onKeyDown = (event: KeyboardEvent): void => {
    const row = Number((event.target as Element).closest('li')?.getAttribute('aria-posinset') ?? 0) - 1;
    if (event.key === 'ArrowDown') focusRow(row < 0 ? topRow : row + 1);
    else if (event.key === 'ArrowUp' && row > 0) focusRow(row - 1);
    else if (event.key === 'ArrowUp') input.current?.focus();
    else if (event.key === 'Enter' && row < 0 && found[0])
      dispatch({ type: 'open', flow: found[0].entry.key, step: found[0].step });
    else return;
    event.preventDefault();
  };
  const first = Math.max(topRow - spareRows, 0);
  return (
    <div class="flow-list" onKeyDown={onKeyDown}>
      <div class="search-line" role="search">
        <input
          ref={input}
          type="text"
          aria-label="Search flows"
          placeholder="Search classes and steps"
          spellcheck={false}
          value={query}
          onInput={(event) => {
            list.current?.scrollTo({ top: 0 });
            setTopRow(0);
            dispatch({ type: 'searchList', query: event.currentTarget.value });
          }}
        />
        <span class="count" role="status">
          {query.trim() && `${grouped(found.length)} of ${grouped(sorted.length)} match`}
        </span>
      </div>
      <div
        class="rows"
        ref={list}
        onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / rowHeight))}
      >
        {found.length === 0 && <p class="muted nothing">No class or step has that name. Try a shorter part of it.</p>}
        <ul style={{ height: `${found.length * rowHeight}px` }}>
          {found.slice(first, topRow + Math.ceil(height / rowHeight) + spareRows).map((hit, index) => (
            <li
              key={hit.entry.key}
              style={{ top: `${(first + index) * rowHeight}px` }}
              aria-posinset={first + index + 1}
              aria-setsize={found.length}
            >
              <Row {...hit} />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
