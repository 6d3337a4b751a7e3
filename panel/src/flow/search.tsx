import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Status } from '../data';
import { Icon, IconButton } from '../parts/icon';
import { classesOf } from '../parts/status';
import { searchTextOf, type Step } from '../steps';
import { classes, counted, matcherOf, withoutPackage } from '../text';

export interface Filter {
  query: string;
  statuses: Status[];
  declaringClass: string;
}

export const emptyFilter: Filter = { query: '', statuses: [], declaringClass: '' };

/** New data brings new objects for the same statuses. */
function includesStatus(statuses: Status[], status: Status | undefined): boolean {
  return statuses.some(({ word }) => word === status?.word);
}

/** The cards that pass; nothing if the filter asks for nothing. */
export function matchesOf(steps: Step[], { query, statuses, declaringClass }: Filter): number[] | undefined {
  if (!query.trim() && statuses.length === 0 && !declaringClass) return undefined;
  const hasWords = matcherOf(query);
  return steps
    .filter((step) => statuses.length === 0 || includesStatus(statuses, step.status))
    .filter((step) => (!declaringClass || step.declaringClass === declaringClass) && hasWords(searchTextOf(step)))
    .map(({ index }) => index);
}

interface Props {
  input: RefObject<HTMLInputElement | null>;
  steps: Step[];
  filter: Filter;
  matches: number[] | undefined;
  selected: number | undefined;
  onChange: (filter: Filter) => void;
  onStep: (by: 1 | -1) => void;
  onClose: () => void;
}

function describeMatches({ matches, selected }: Props): string {
  if (!matches) return '';
  if (matches.length === 0) return 'No match';
  const place = selected === undefined ? -1 : matches.indexOf(selected);
  if (place >= 0) return `Match ${place + 1} of ${matches.length}`;
  return `${counted(matches.length, 'card')} ${matches.length === 1 ? 'matches' : 'match'}`;
}

export function Search(props: Props): VNode {
  const { input, steps, filter, matches, onChange, onStep, onClose } = props;
  useLayoutEffect(() => input.current?.focus(), [input]);
  // What is chosen stays on offer after the flow has changed, so that it can be undone.
  const offered = [...filter.statuses];
  for (const { status } of steps) if (status && !includesStatus(offered, status)) offered.push(status);
  offered.sort((a, b) => a.word.localeCompare(b.word));
  const owners = new Set([...steps.map((step) => step.declaringClass), filter.declaringClass].filter(Boolean));
  const toggle = (status: Status): void => {
    const others = filter.statuses.filter(({ word }) => word !== status.word);
    onChange({ ...filter, statuses: includesStatus(filter.statuses, status) ? others : [...others, status] });
  };
  return (
    <div class="popover search" role="search">
      <div class="search-line">
        <input
          ref={input}
          type="text"
          aria-label="Search cards"
          placeholder="Name, class, description or group"
          spellcheck={false}
          value={filter.query}
          onInput={(event) => onChange({ ...filter, query: event.currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key === 'Enter') onStep(event.shiftKey ? -1 : 1);
          }}
        />
        <span class={classes('count', matches?.length === 0 && 'tone-failed')} role="status">
          {describeMatches(props)}
        </span>
        <IconButton icon="up" label="Previous match" onClick={() => onStep(-1)} />
        <IconButton icon="down" label="Next match" onClick={() => onStep(1)} />
        <IconButton icon="failed" label="Close search" onClick={onClose} />
      </div>
      <div class="filters">
        {offered.map((status) => (
          <button
            key={status.word}
            class={`chip ${classesOf(status)}`}
            aria-pressed={includesStatus(filter.statuses, status)}
            onClick={() => toggle(status)}
          >
            <Icon name={status.state} />
            {status.word}
          </button>
        ))}
        <select
          aria-label="Declaring class"
          value={filter.declaringClass}
          onChange={(event) => onChange({ ...filter, declaringClass: event.currentTarget.value })}
        >
          <option value="">Any class</option>
          {[...owners].sort().map((owner) => (
            <option key={owner} value={owner}>
              {withoutPackage(owner)}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
