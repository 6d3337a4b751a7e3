import type { RefObject, VNode } from 'preact';
import type { Filter } from '../bridge';
import { usePanel } from '../context';
import type { Status } from '../data';
import { Icon, IconButton } from '../parts/icon';
import { Menu } from '../parts/menu';
import { classesOf } from '../parts/status';
import type { Step } from '../steps';
import { classes, counted, distinctNames } from '../text';

interface Props {
  input: RefObject<HTMLInputElement | null>;
  steps: Step[];
  filter: Filter;
  matches: number[] | undefined;
  selected: number | undefined;
  onStep: (by: 1 | -1) => void;
  onClose: () => void;
}

function describeMatches({ matches, selected }: Props): string {
  if (!matches) return '';
  if (matches.length === 0) return 'No match';
  const place = selected === undefined ? -1 : matches.indexOf(selected);
  if (place >= 0) return `${place + 1} of ${matches.length}`;
  return `${counted(matches.length, 'step')} found`;
}

/** What is chosen stays on offer after the flow has changed, so that it can be undone. */
function Filters({ steps, filter: { statuses = [], declaringClass = '' } }: Props): VNode {
  const { dispatch } = usePanel();
  const offered = new Map<string, Status | undefined>(statuses.map((word) => [word, undefined]));
  for (const { status } of steps) if (status) offered.set(status.word, status);
  const owners = distinctNames([...steps.map((step) => step.declaringClass), declaringClass].filter(Boolean));
  const toggle = (word: string): void => {
    const others = statuses.filter((other) => other !== word);
    dispatch({ type: 'filter', filter: { statuses: statuses.includes(word) ? others : [...others, word] } });
  };
  return (
    <div class="filters">
      {[...offered.keys()].sort().map((word) => {
        const status = offered.get(word);
        return (
          <button
            key={word}
            class={classes('chip', status && classesOf(status))}
            aria-pressed={statuses.includes(word)}
            onClick={() => toggle(word)}
          >
            {status && <Icon name={status.state} />}
            {word}
          </button>
        );
      })}
      <select
        aria-label="Declaring class"
        value={declaringClass}
        onChange={({ currentTarget: { value } }) =>
          dispatch({ type: 'filter', filter: { declaringClass: value || undefined } })
        }
      >
        <option value="">Any class</option>
        {[...owners.keys()].sort().map((owner) => (
          <option key={owner} value={owner}>
            {owners.get(owner)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Search(props: Props): VNode {
  const { input, filter, matches, onStep, onClose } = props;
  const { dispatch } = usePanel();
  return (
    <div class="search-line search" role="search">
      <input
        ref={input}
        type="text"
        aria-label="Search steps"
        placeholder="Name, description, group or class"
        spellcheck={false}
        value={filter.query}
        onInput={(event) => dispatch({ type: 'filter', filter: { query: event.currentTarget.value } })}
        onKeyDown={(event) => {
          if (event.key === 'Enter') onStep(event.shiftKey ? -1 : 1);
        }}
      />
      <span class={classes('count', matches?.length === 0 && 'tone-failed')} role="status">
        {describeMatches(props)}
      </span>
      <IconButton icon="up" label="Previous match" onClick={() => onStep(-1)} />
      <IconButton icon="down" label="Next match" onClick={() => onStep(1)} />
      <Menu icon="filter" label="Filters" isInUse={Boolean(filter.statuses?.length) || Boolean(filter.declaringClass)}>
        {() => <Filters {...props} />}
      </Menu>
      <IconButton icon="failed" label="Close search" onClick={onClose} />
    </div>
  );
}
