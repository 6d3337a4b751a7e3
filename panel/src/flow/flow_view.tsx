import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { ViewState } from '../bridge';
import { usePanel } from '../context';
import type { Blocker } from '../results/data';
import { describeLink } from '../graph/arrows';
import { emphasisOn, dependencyChainOf, type Emphasis } from '../graph/emphasis';
import { inReadingOrder } from '../graph/geometry';
import { Graph } from '../graph/graph';
import { useShortcuts } from '../parts/hooks';
import { Icon, IconButton } from '../parts/icon';
import { ProblemsBanner } from '../parts/problems';
import { openSource } from '../parts/source';
import { Toolbar } from '../parts/toolbar';
import { generalProblems, type FlowEntry } from '../project';
import { findBlocker, stepsOf } from '../steps';
import { at, counted, packageOf, withoutPackage } from '../text';
import { About } from './about';
import { Banners, type Highlight } from './banners';
import { Details } from './details';
import { LinkDetails } from './link_details';
import { emptyFilter, matchesOf, Search, type Filter } from './search';
import { StepDetails } from './step_details';

/** What the user asked about in a flow, other than a step. An arrow is named by the keys of its ends. */
type Question = { flow: string } & ({ kind: Highlight | 'about' } | { kind: 'link'; from: string; to: string });

export function FlowView({ entry, view }: { entry: FlowEntry; view: ViewState }): VNode {
  const panel = usePanel();
  const { project, host, dispatch } = panel;
  const { flow, className } = entry;
  const steps = useMemo(() => stepsOf(project, flow, entry), [project, entry]);
  const links = flow.links ?? [];
  const [filter, setFilter] = useState<Filter>();
  const [lastQuestion, setQuestion] = useState<Question>();
  const searchInput = useRef<HTMLInputElement>(null);

  const step = steps.find(({ key }) => key === view.step);
  const question = lastQuestion?.flow === entry.key && !step ? lastQuestion : undefined;
  const highlight = question && question.kind !== 'link' && question.kind !== 'about' ? question.kind : undefined;
  const linkIndex =
    question?.kind === 'link'
      ? links.findIndex(({ from, to }) => at(steps, from).key === question.from && at(steps, to).key === question.to)
      : -1;
  const link = links[linkIndex];
  const inOrder = (cards: number[]): number[] =>
    inReadingOrder(at(project.data.arrangements, flow.arrangements.at(-1) ?? 0).boxes, cards);
  const matches = useMemo(() => {
    const found = filter && matchesOf(steps, filter);
    return found && inOrder(found);
  }, [steps, filter]);
  const failures = useMemo(
    () => inOrder(steps.filter(({ status }) => status?.state === 'failed').map(({ index }) => index)),
    [steps],
  );
  const highlighted = useMemo(() => highlight && flow[highlight]?.flat(), [flow, highlight]);
  const emphasis = useMemo((): Emphasis | undefined => {
    const chain = step && dependencyChainOf(links, step.index);
    if (matches) return { cards: new Set(matches), links: chain?.links ?? new Set() };
    if (link) return { cards: new Set([link.from, link.to]), links: new Set([linkIndex]) };
    if (highlighted)
      return emphasisOn(
        highlighted,
        highlight === 'parallelLayers' ? [] : links,
        (card) => at(steps, card).card.kind === 'group',
      );
    return chain?.links.size ? chain : undefined;
  }, [steps, step, matches, link, highlighted]);

  const select = (card: number | undefined): void => {
    setQuestion(undefined);
    dispatch({ type: 'select', step: card === undefined ? undefined : at(steps, card).key });
  };
  const ask = (kind: Highlight | 'about'): void => {
    select(undefined);
    if (question?.kind !== kind) setQuestion({ flow: entry.key, kind });
  };
  const askLink = (index: number): void => {
    const { from, to, at: place } = at(links, index);
    select(undefined);
    setQuestion({ flow: entry.key, kind: 'link', from: at(steps, from).key, to: at(steps, to).key });
    if (host.isEditor) openSource(panel, place);
  };
  const stepThrough = (cards: number[] | undefined, by: 1 | -1): void => {
    if (!cards?.length) return;
    const place = step ? cards.indexOf(step.index) : -1;
    select(cards.at(place < 0 ? Math.min(by, 0) : (place + by) % cards.length));
  };
  const goToBlocker = (blocker: Blocker): void => {
    const here = findBlocker(steps, blocker);
    if (here) select(here.index);
    else dispatch({ type: 'reveal', className: blocker.className, method: blocker.method, module: entry.scope.module });
  };
  const focusGraph = (): void =>
    document.querySelector<HTMLElement>('.card[tabindex="0"]')?.focus({ preventScroll: true });
  const openSearch = (): void => {
    setFilter(filter ?? emptyFilter);
    searchInput.current?.select();
  };
  const closeSearch = (): void => {
    setFilter(undefined);
    focusGraph();
  };
  const clear = (): void => {
    focusGraph();
    select(undefined);
  };
  useShortcuts({
    '/': openSearch,
    'Control+f': openSearch,
    f: () => stepThrough(failures, 1),
    '?': () => ask('about'),
    Escape: filter ? closeSearch : clear,
  });

  const hasOthers = project.flows.length > 1;
  const subtitle = [counted(flow.tests, 'test'), packageOf(className), entry.scope.suiteFile && entry.scope.name]
    .filter(Boolean)
    .join(' · ');
  const chooser = hasOthers && (
    <button class="chip back" title="Choose another flow" onClick={() => dispatch({ type: 'open', flow: undefined })}>
      <Icon name="back" />
      Flows
    </button>
  );
  return (
    <>
      <Toolbar
        title={withoutPackage(className)}
        subtitle={subtitle}
        selector={hasOthers ? className : undefined}
        leading={chooser}
      >
        <IconButton
          icon="search"
          label="Search and filter"
          isPressed={filter !== undefined}
          onClick={filter ? closeSearch : openSearch}
        />
        <IconButton
          icon="info"
          label="About this flow"
          isPressed={question?.kind === 'about'}
          onClick={() => ask('about')}
        />
      </Toolbar>
      <div class="workspace">
        <main>
          <Banners
            entry={entry}
            steps={steps}
            highlight={highlight}
            onHighlight={ask}
            onNextFailure={failures.length > 0 ? () => stepThrough(failures, 1) : undefined}
          >
            {!hasOthers && <ProblemsBanner diagnostics={generalProblems(project)} />}
          </Banners>
          {filter && (
            <Search
              input={searchInput}
              steps={steps}
              filter={filter}
              matches={matches}
              selected={step?.index}
              onChange={setFilter}
              onStep={(by) => stepThrough(matches, by)}
              onClose={closeSearch}
            />
          )}
          <Graph
            key={entry.key}
            label="Steps"
            diagram={flow}
            steps={steps}
            saved={view}
            selected={step?.index}
            notable={matches?.[0] ?? highlighted?.[0]}
            opensOn={failures[0]}
            emphasis={emphasis}
            onSelect={select}
            onClick={(card) => {
              select(card);
              if (host.isEditor) openSource(panel, at(steps, card).destination);
            }}
            onEnter={(card) => openSource(panel, at(steps, card).destination)}
            onLink={askLink}
            onBlocker={goToBlocker}
          />
        </main>
        <Details
          title={step?.name ?? (link ? describeLink(link, steps) : 'About this flow')}
          isIdle={!step && !link && question?.kind !== 'about'}
          onClose={clear}
        >
          {step && (
            <StepDetails
              key={step.key}
              step={step}
              steps={steps}
              entry={entry}
              onSelect={select}
              onLink={askLink}
              onBlocker={goToBlocker}
            />
          )}
          {link && <LinkDetails link={link} steps={steps} />}
          {!step && !link && <About entry={entry} />}
        </Details>
      </div>
    </>
  );
}
