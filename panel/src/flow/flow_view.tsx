import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { ViewMode } from '../bridge';
import { usePanel } from '../context';
import type { Link } from '../data';
import { focusSteps } from '../focus';
import { fitArrangement, inReadingOrder, spaceFor } from '../graph/geometry';
import { Graph } from '../graph/graph';
import { rowsOf } from '../list/rows';
import { StepList } from '../list/step_list';
import { withLiveRun } from '../live_run';
import { Gone } from '../parts/gone';
import { useShortcuts, useSize } from '../parts/hooks';
import { Icon, IconButton } from '../parts/icon';
import { ProblemsBanner } from '../parts/problems';
import { openSource, openStep } from '../parts/source';
import type { StepViewProps } from '../parts/step_view';
import { Toolbar } from '../parts/toolbar';
import { generalProblems, type FlowEntry } from '../project';
import { hasNoCard, useRunChoice } from '../results/chosen_run';
import type { Blocker } from '../results/data';
import type { State } from '../state';
import { findBlocker, stepsOf } from '../steps';
import { at, counted, packageOf, withoutPackage } from '../text';
import { About } from './about';
import { Banners } from './banners';
import { Details } from './details';
import { LinkDetails, titleOfLinks } from './link_details';
import { matchesOf } from './matches';
import { useQuestion } from './question';
import { Search } from './search';
import { StepDetails } from './step_details';

const noLinks: Link[] = [];

function ModeSwitch({ mode }: { mode: ViewMode }): VNode {
  const { dispatch } = usePanel();
  const choose = (chosen: ViewMode) => (): void => dispatch({ type: 'prefer', mode: chosen });
  return (
    <div class="switch" role="group" aria-label="View">
      <IconButton icon="cards" label="Cards" isPressed={mode === 'cards'} onClick={choose('cards')} />
      <IconButton icon="list" label="List" isPressed={mode === 'list'} onClick={choose('list')} />
    </div>
  );
}

function subtitleOf({ flow, className, scope, hasTwin }: FlowEntry): string {
  const place = (hasTwin || scope.suiteFile) && scope.name;
  return [counted(flow.tests, 'test'), place, packageOf(className)].filter(Boolean).join(' · ');
}

/** One flow, as cards or as a list, with its banners, search and details. */
export function FlowView({ entry, state }: { entry: FlowEntry; state: State }): VNode {
  const panel = usePanel();
  const { project, host, dispatch } = panel;
  const { flow, className } = entry;
  const { view } = state;
  const links = flow.links ?? noLinks;
  const plainSteps = useMemo(() => stepsOf(project, flow, entry), [project, entry]);
  const steps = useMemo(() => withLiveRun(plainSteps, state.live, entry.scope.module), [plainSteps, state.live]);
  const question = useQuestion(steps, links, view.step, flow);
  const { step, topic, select } = question;

  const workspace = useRef<HTMLDivElement>(null);
  const { width } = useSize(workspace);
  const arrangements = flow.arrangements.map((index) => at(project.data.arrangements, index));
  const space = spaceFor(arrangements, width);
  const mode = view.mode ?? (space.areCardsReadable ? 'cards' : 'list');
  const rows = useMemo(() => (mode === 'list' ? rowsOf(flow) : undefined), [flow, mode]);
  const { boxes } = fitArrangement(arrangements, space.room, view.zoom).arrangement;
  const order = useMemo(() => rows?.map(({ card }) => card) ?? inReadingOrder(boxes), [rows, boxes]);
  const asOnScreen = (cards: number[] | undefined): number[] | undefined => {
    const wanted = new Set(cards);
    return cards && order.filter((card) => wanted.has(card));
  };

  const isSearching = view.query !== undefined;
  const searchInput = useRef<HTMLInputElement>(null);
  const filterKey = JSON.stringify([view.query, view.statuses, view.declaringClass]);
  const matches = useMemo(
    () => (isSearching ? asOnScreen(matchesOf(steps, className, view)) : undefined),
    [steps, order, filterKey],
  );
  const failures = useMemo(() => order.filter((card) => at(steps, card).status?.state === 'failed'), [steps, order]);
  const emphasis = useMemo(
    () =>
      matches ? { cards: new Set(matches), links: question.emphasis?.links ?? new Set<number>() } : question.emphasis,
    [matches, question.emphasis],
  );
  const notable = matches?.find((card) => card === step?.index) ?? (matches ?? asOnScreen(question.highlighted))?.[0];

  const askLinks = (indexes: number[]): void => {
    question.askLinks(indexes);
    const places = indexes.map((index) => at(links, index).at);
    if (host.isEditor && new Set(places.map(String)).size === 1) openSource(panel, places[0]);
  };
  const stepThrough = (cards: number[] | undefined, by: 1 | -1): void => {
    if (!cards?.length) return;
    const place = step ? cards.indexOf(step.index) : -1;
    select(cards.at(place < 0 ? Math.min(by, 0) : (place + by) % cards.length));
  };
  const { showCause } = useRunChoice();
  const goToBlocker = (blocker: Blocker): void => {
    const here = findBlocker(steps, blocker);
    if (here) select(here.index);
    else if (hasNoCard(blocker, flow.run, project.data.run)) showCause({ ...blocker });
    else dispatch({ type: 'reveal', className: blocker.className, method: blocker.method, module: entry.scope.module });
  };
  const openSearch = (): void => {
    dispatch({ type: 'filter', filter: { query: view.query ?? '' } });
    searchInput.current?.focus();
    searchInput.current?.select();
  };
  const closeSearch = (): void => {
    focusSteps();
    dispatch({ type: 'filter', filter: { query: undefined, statuses: undefined, declaringClass: undefined } });
  };
  const clear = (): void => {
    focusSteps();
    select(undefined);
  };
  useShortcuts({
    '/': openSearch,
    'Control+f': openSearch,
    f: () => stepThrough(failures, 1),
    l: () => dispatch({ type: 'prefer', mode: mode === 'list' ? 'cards' : 'list' }),
    '?': () => question.ask('about'),
    Escape: isSearching ? closeSearch : clear,
  });

  const common: StepViewProps = {
    label: 'Steps',
    steps,
    saved: view,
    selected: step?.index,
    visit: state.visit,
    notable: notable === undefined ? undefined : { card: notable, reason: `${filterKey} ${topic ?? ''}` },
    opensOn: failures[0] ?? order.find((card) => at(steps, card).card.changes && !at(steps, card).card.isContext),
    emphasis,
    onSelect: select,
    onClick(card) {
      select(card);
      if (host.isEditor) openStep(panel, at(steps, card), false);
    },
    onEnter: (card) => openStep(panel, at(steps, card), true),
    onBlocker: goToBlocker,
  };
  const askedLinks = question.links.map((index) => at(links, index));
  const isIdle = !step && askedLinks.length === 0 && topic !== 'about';
  const hasDetails = width > 0 && (!isIdle || (rows ? space.hasRoomBeside : space.keepsDetails));
  const hasOthers = project.flows.length > 1;
  return (
    <>
      <Toolbar
        title={withoutPackage(className)}
        subtitle={subtitleOf(entry)}
        selector={hasOthers ? className : undefined}
        leading={
          hasOthers && (
            <button
              class="chip back"
              title="Choose another flow"
              onClick={() => dispatch({ type: 'open', flow: undefined })}
            >
              <Icon name="back" />
              Flows
            </button>
          )
        }
        search={
          isSearching && (
            <Search
              input={searchInput}
              steps={steps}
              filter={view}
              matches={matches}
              selected={step?.index}
              onStep={(by) => stepThrough(matches, by)}
              onClose={closeSearch}
            />
          )
        }
      >
        {!isSearching && <IconButton icon="search" label="Search and filter" onClick={openSearch} />}
        <ModeSwitch mode={mode} />
        <IconButton
          icon="info"
          label="About this flow"
          isPressed={topic === 'about'}
          onClick={() => question.ask('about')}
        />
      </Toolbar>
      <div class="workspace" ref={workspace}>
        <main>
          <Banners
            entry={entry}
            steps={steps}
            highlight={topic === 'about' ? undefined : topic}
            onHighlight={question.ask}
            onNextFailure={failures.length > 0 ? () => stepThrough(failures, 1) : undefined}
          >
            <Gone kind="class" name={state.gone} />
            <Gone kind="step" name={step ? undefined : view.step} />
            {!hasOthers && <ProblemsBanner diagnostics={generalProblems(project)} />}
          </Banners>
          {width > 0 &&
            (rows ? (
              <StepList {...common} rows={rows} />
            ) : (
              <Graph
                {...common}
                arrangements={arrangements}
                room={space.room}
                links={links}
                askedLinks={question.links}
                onLinks={askLinks}
              />
            ))}
        </main>
        {hasDetails && (
          <Details
            title={step?.name ?? (askedLinks.length > 0 ? titleOfLinks(askedLinks, steps) : 'About this flow')}
            isIdle={isIdle}
            onClose={clear}
          >
            {step && (
              <StepDetails
                key={step.key}
                step={step}
                steps={steps}
                entry={entry}
                contexts={state.contexts}
                onSelect={select}
                onLinks={askLinks}
                onBlocker={goToBlocker}
              />
            )}
            {askedLinks.length > 0 && <LinkDetails links={askedLinks} steps={steps} />}
            {!step && askedLinks.length === 0 && <About entry={entry} />}
          </Details>
        )}
      </div>
    </>
  );
}
