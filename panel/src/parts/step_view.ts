// What the cards and the list have in common: their inputs, their keys, and when they bring a step into view.

import type { HTMLAttributes, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ViewState } from '../bridge';
import type { Emphasis } from '../graph/emphasis';
import type { Step } from '../steps';
import { at, classes } from '../text';
import type { Size } from './hooks';
import { classesOf } from './status';
import type { OnBlocker } from './step_parts';

export interface StepViewProps {
  label: string;
  steps: Step[];
  saved: ViewState;
  selected: number | undefined;
  /** As in State. */
  visit: number;
  /** A card that is brought into view whenever `reason` changes, such as the first match of a search. */
  notable?: { card: number; reason: string } | undefined;
  /** The card to start at, if nothing else says where. */
  opensOn?: number | undefined;
  emphasis: Emphasis | undefined;
  onSelect: (card: number | undefined) => void;
  onClick: (card: number) => void;
  onEnter: (card: number) => void;
  onBlocker?: OnBlocker;
}

/** Brings the selected or notable step into view when it changes, and when the view's size does. */
export function useFollowing(
  props: StepViewProps,
  viewport: RefObject<HTMLElement | null>,
  size: Size,
  bringIntoView: (card: number, movesLittle: boolean) => void,
): void {
  const { steps, selected, notable, saved } = props;
  const isOpening = useRef(true);
  const isMeasured = size.width > 0;
  useLayoutEffect(() => {
    if (!isOpening.current && notable) bringIntoView(notable.card, true);
  }, [notable?.reason]);
  useLayoutEffect(() => {
    if (!isMeasured) return;
    const target = selected ?? notable?.card;
    const opening = saved.scrollTop === undefined ? (target ?? props.opensOn) : undefined;
    const card = isOpening.current ? opening : target;
    if (card !== undefined) bringIntoView(card, !isOpening.current);
    if (!isOpening.current && viewport.current?.contains(document.activeElement))
      viewport.current.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
    isOpening.current = false;
  }, [selected === undefined ? undefined : at(steps, selected).key, props.visit, size]);
}

/** The card that has the focus. It stays drawn, as does the selected one, however far the view moves. */
export function focusedCard(viewport: RefObject<HTMLElement | null>): number | undefined {
  const card = viewport.current?.querySelector<HTMLElement>('[data-card]:focus')?.dataset.card;
  return card === undefined ? undefined : Number(card);
}

/** The handler of the keys. `cardAfter` is asked without a card if none has the focus or is selected. */
export function stepKeys(
  props: StepViewProps,
  viewport: RefObject<HTMLElement | null>,
  cardAfter: (from: number | undefined, key: string) => number | undefined,
): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const from = focusedCard(viewport) ?? props.selected;
    const next = event.key === 'Enter' || event.key === ' ' ? from : cardAfter(from, event.key);
    if (next === undefined) return;
    event.preventDefault();
    props.onSelect(next);
    if (event.key === 'Enter') props.onEnter(next);
  };
}

/** The attributes of a step's card or row. All of them together are one tab stop. */
export function stepAttributes(
  { selected, emphasis, onClick }: StepViewProps,
  step: Step,
  tabStop: number | undefined,
  ownClasses: string,
): HTMLAttributes<HTMLDivElement> & { 'data-card': number } {
  const { card, status, index } = step;
  return {
    class: classes(
      ownClasses,
      card.kind ?? 'test',
      step.isInherited && 'inherited',
      card.isContext && 'context',
      status && classesOf(status),
      emphasis && (emphasis.cards.has(index) ? 'lit' : 'dim'),
    ),
    role: 'group',
    'aria-label': [card.config ?? card.kind, step.name, status?.word].filter(Boolean).join(', '),
    'aria-current': index === selected || undefined,
    'data-card': index,
    tabIndex: index === tabStop ? 0 : -1,
    title: [step.name, card.result?.message ?? card.description].filter(Boolean).join('\n'),
    onClick: () => onClick(index),
  };
}
