import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon, IconButton } from '../parts/icon';
import { toneOf } from '../parts/status';
import { searchTextOf, type Status, type Step } from '../steps';
import { classes, counted, matcherOf, withoutPackage } from '../text';

export interface Filter {
  query: string;
  statusWords: string[];
  declaringClass: string;
}

export const emptyFilter: Filter = { query: '', statusWords: [], declaringClass: '' };

/** The cards that pass; nothing if the filter asks for nothing. */
export function matchesOf(steps: Step[], { query, statusWords, declaringClass }: Filter): number[] | undefined {
  if (!query.trim() && statusWords.length === 0 && !declaringClass) return undefined;
  const hasWords = matcherOf(query);
  return steps
    .filter((step) => statusWords.length === 0 || statusWords.includes(step.statusWord))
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
  const statuses = new Map<string, Status>(filter.statusWords.map((word) => [word, 'off']));
  for (const { status, statusWord } of steps) if (status) statuses.set(statusWord, status);
  const owners = new Set([...steps.map((step) => step.declaringClass), filter.declaringClass].filter(Boolean));
  const toggle = (word: string): void => {
    const others = filter.statusWords.filter((other) => other !== word);
    onChange({ ...filter, statusWords: others.length < filter.statusWords.length ? others : [...others, word] });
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
        {[...statuses.keys()].sort().map((word) => (
          <button
            key={word}
            class={`chip ${toneOf(statuses.get(word) ?? 'off')}`}
            aria-pressed={filter.statusWords.includes(word)}
            onClick={() => toggle(word)}
          >
            <Icon name={statuses.get(word) ?? 'off'} />
            {word}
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
