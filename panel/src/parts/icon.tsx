import type { VNode } from 'preact';

const ring = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2';
const questionMark = 'M5.5 5.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M8 12.5v.1';
const plus = 'M8 3v10M3 8h10';
const minus = 'M3 8h10';
const play = 'M5 3.5v9l7.5-4.5z';
const stop = 'M4 4h8v8H4z';

const strokes = {
  running: 'M8 2.5A5.5 5.5 0 1 1 2.5 8',
  waiting: 'M3.5 8h.1M8 8h.1M12.5 8h.1',
  passed: 'M3 8.5l3.2 3.2L13 4.8',
  failed: 'M4 4l8 8M12 4l-8 8',
  blocked: `${ring}M4 12l8-8`,
  skipped: 'M3 4l4 4-4 4M9 4l4 4-4 4',
  flaky: 'M2 6c2-3 4 3 6 0s4 0 6 0M2 11c2-3 4 3 6 0s4 0 6 0',
  notRun: ring,
  enabled: 'M8 6.8a1.2 1.2 0 1 0 0 2.4 1.2 1.2 0 0 0 0-2.4',
  off: `${ring}M5.5 8h5`,
  leftOut: 'M4.5 8h7',
  added: plus,
  removed: minus,
  started: play,
  stopped: stop,
  changed: 'M2 9c2-5 4-3 6-1s4 4 6-1',
  missing: questionMark,
  unknown: questionMark,
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1',
  info: `${ring}M8 7.5V11M8 5v.1`,
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5L14 14',
  back: 'M10 3L5 8l5 5',
  up: 'M3.5 10L8 5.5l4.5 4.5',
  down: 'M3.5 6L8 10.5 12.5 6',
  refresh: 'M13 8a5 5 0 1 1-1.5-3.5L13 6M13 2.5V6H9.5',
  results: 'M2 4.5l1.5 1.5L6 3.5M2 11l1.5 1.5L6 10M9 5h5M9 11.5h5',
  export: 'M8 2v8M5 7l3 3 3-3M3 13.5h10',
  theme: `${ring}v12M8 5h3M8 8h5M8 11h3`,
  plus,
  minus,
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  inherited: 'M8 2l4 5H4zM8 7v7',
  group: 'M6.5 2.5l-1.5 11M11 2.5l-1.5 11M3 6h11M2 10h11',
  parallel: 'M5 2.5v10M2.5 10L5 12.5 7.5 10M11 2.5v10M8.5 10l2.5 2.5 2.5-2.5',
  clock: `${ring}M8 5v3l2 1.5`,
  cards: 'M5 2h6v3.5H5zM1.5 10.5h5.5V14H1.5zM9 10.5h5.5V14H9zM8 5.5V8M4.2 10.5V8h7.6v2.5',
  list: 'M3 2.5V12h2M3 7.5h2M7 3h7M8 7.5h6M8 12h6',
  filter: 'M2.5 3.5h11L9.5 8.5V13l-3-1.5v-3z',
  implied: 'M4 2v12M8 3h2a2 2 0 0 1 2 2v1M12 8.5V11M9.5 11l2.5 3 2.5-3',
  beyond: 'M8 13V3M4 7l4-4 4 4',
  config: 'M5.5 5.5h5v5h-5z',
  run: play,
  debug:
    'M5 6.5a3 3 0 0 1 6 0V10a3 3 0 0 1-6 0zM5 6.5h6M2.5 4.5L5 6.5M13.5 4.5L11 6.5M2 9h3M11 9h3M3 13.5l2.4-2M13 13.5l-2.4-2',
  stop,
  copy: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8',
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  isPressed?: boolean;
}

export function IconButton({ icon, label, onClick, isPressed }: ButtonProps): VNode {
  return (
    <button class="icon-button" title={label} aria-label={label} aria-pressed={isPressed} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
