import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Filter } from '../bridge';
import { statusOfFlow } from '../changes/status';
import { usePanel } from '../context';
import type { Diagnostic, Status } from '../data';
import { runsIn, statusesOfClasses } from '../live_run';
import { useShortcuts, useSize } from '../parts/hooks';
import { Icon } from '../parts/icon';
import { worstTone } from '../parts/problems';
import { startToShow, useScroll } from '../parts/scroll';
import { classesOf } from '../parts/status';
import { ResultBar, verdictOf } from '../results/run_banner';
import type { State } from '../state';
import { counted, grouped, packageOf, withoutPackage } from '../text';
import { facets, findFlows, urgencyOf, type Hit } from './find_flows';

/** As in styles/home.css. */
const rowHeight = 48;
const spareRows = 8;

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

function Row({ entry, step, live }: Hit & { live: Status | undefined }): VNode {
  const { key, className, title, hasTwin, flow, scope, problems } = entry;
  const { project, dispatch } = usePanel();
  const place = [packageOf(className), project.data.scopes.length > 1 && scope.name].filter(Boolean).join(' · ');
  const size = [
    counted(flow.tests, 'test'),
    flow.links && counted(flow.links.length, 'link'),
    flow.whyLeftOut && 'never run',
  ]
    .filter(Boolean)
    .join(' · ');
  const changes = flow.changes?.map(({ text }) => text).join(' · ');
  const verdict = live ?? statusOfFlow(flow.changes) ?? (flow.run && verdictOf(project.data, flow.run));
  return (
    <button class="row" onClick={() => dispatch({ type: 'open', flow: key, step })}>
      {verdict && (
        <span class={`mark ${classesOf(verdict)}`} role="img" aria-label={verdict.word}>
          <Icon name={verdict.state} />
        </span>
      )}
      <span class="row-lines grow">
        <span>
          <span class="name clip" title={className}>
            {packageOf(title) && <span class="qualifier">{packageOf(title)}.</span>}
            {withoutPackage(className)}
            {hasTwin && <span class="qualifier"> in {scope.name}</span>}
          </span>
          <ProblemsMark problems={problems} />
          {flow.run && <ResultBar summary={flow.run} />}
        </span>
        <span class="muted">
          <span class="clip grow">{step ? `has ${step} · ${place}` : (changes ?? place)}</span>
          <span class="clip totals">{flow.run?.text ?? size}</span>
        </span>
      </span>
    </button>
  );
}

interface FacetProps {
  kind: keyof typeof facets;
  chosen: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** It is left out where it would narrow nothing. What a URL has chosen stays on offer, so that it can be undone. */
function Facet({ kind, chosen = '', onChange }: FacetProps): VNode | null {
  const { project } = usePanel();
  const counts = useMemo(() => {
    const found = new Map<string, number>();
    for (const entry of project.flows)
      for (const value of new Set(facets[kind](entry, project))) found.set(value, (found.get(value) ?? 0) + 1);
    return found;
  }, [project, kind]);
  if (!chosen && [...counts.values()].every((count) => count === project.flows.length)) return null;
  return (
    <select
      aria-label={`Filter by ${kind}`}
      class={chosen ? 'is-set' : undefined}
      value={chosen}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">Any {kind}</option>
      {[...new Set([...counts.keys(), chosen])]
        .filter(Boolean)
        .sort()
        .map((value) => (
          <option key={value} value={value}>
            {value} ({grouped(counts.get(value) ?? 0)})
          </option>
        ))}
    </select>
  );
}

/** Draws only the rows that are in view. */
export function FlowList({ state: { view, lastFlow, live } }: { state: State }): VNode {
  const { project, dispatch } = usePanel();
  const sorted = useMemo(
    () => project.flows.toSorted((a, b) => urgencyOf(project, a) - urgencyOf(project, b)),
    [project],
  );
  const found = useMemo(
    () => findFlows(project, sorted, view),
    [project, sorted, view.query, view.module, view.suite, view.statuses],
  );
  const liveStatuses = useMemo(() => statusesOfClasses(live), [live]);
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const { height } = useSize(list);
  const scroll = useScroll(list, view);
  const topRow = Math.floor(scroll.top / rowHeight);
  const focusRow = (row: number): void =>
    list.current?.querySelector<HTMLElement>(`[aria-posinset="${row + 1}"] button`)?.focus();
  // Coming back from a flow, its row is in view and has the focus.
  const lastRow = found.findIndex(({ entry }) => entry.key === lastFlow);
  useLayoutEffect(() => {
    if (lastRow < 0) return;
    const y = lastRow * rowHeight;
    if (height > 0) {
      if (document.hasFocus()) focusRow(lastRow);
    } else if (list.current) {
      scroll.scrollTo({ top: startToShow(list.current.scrollTop, list.current.clientHeight, y, y + rowHeight, false) });
    }
  }, [height > 0]);
  useShortcuts({ '/': () => input.current?.select(), 'Control+f': () => input.current?.select() });
  const change = (filter: Filter): void => {
    scroll.scrollTo({ top: 0 });
    dispatch({ type: 'filter', filter });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLSelectElement) return;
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
          placeholder="Class, step or Class.step"
          spellcheck={false}
          value={view.query ?? ''}
          onInput={(event) => change({ query: event.currentTarget.value || undefined })}
        />
        <span class="count" role="status">
          {(found.length < sorted.length || view.query) &&
            `${grouped(found.length)} of ${grouped(sorted.length)} match`}
        </span>
        <div class="facets">
          <Facet kind="module" chosen={view.module} onChange={(module) => change({ module })} />
          <Facet kind="suite" chosen={view.suite} onChange={(suite) => change({ suite })} />
          <Facet
            kind="status"
            chosen={view.statuses?.[0]}
            onChange={(word) => change({ statuses: word ? [word] : [] })}
          />
        </div>
      </div>
      <div class="rows viewport" ref={list} tabIndex={-1} onScroll={scroll.onScroll}>
        {found.length === 0 && (
          <p class="muted nothing">No flow matches. Try a shorter part of the name, or fewer filters.</p>
        )}
        <ul style={{ height: `${found.length * rowHeight}px` }}>
          {found.slice(first, topRow + Math.ceil(height / rowHeight) + spareRows).map((hit, index) => (
            <li
              key={hit.entry.key}
              style={{ top: `${(first + index) * rowHeight}px` }}
              aria-posinset={first + index + 1}
              aria-setsize={found.length}
            >
              <Row
                {...hit}
                live={runsIn(live, hit.entry.scope.module) ? liveStatuses.get(hit.entry.className) : undefined}
              />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
