// Keeps the focus on something that is in view, so that the keys always work and a screen reader keeps its place.

function isInView(item: Element, viewport: Element): boolean {
  const [inner, outer] = [item.getBoundingClientRect(), viewport.getBoundingClientRect()];
  const [x, y] = [inner.left + inner.width / 2, inner.top + inner.height / 2];
  return x > outer.left && x < outer.right && y > outer.top && y < outer.bottom;
}

/** Focuses the selected or focused step if it is in view, or else the first that is. It never scrolls. */
export function focusSteps(): void {
  const viewport = document.querySelector<HTMLElement>('.viewport');
  if (!viewport) return;
  const items = [...viewport.querySelectorAll<HTMLElement>('[data-card]')].filter((item) => isInView(item, viewport));
  const chosen = items.find((item) => item.matches('[aria-current]')) ?? items.find((item) => item.matches(':focus'));
  (chosen ?? items[0] ?? viewport).focus({ preventScroll: true });
}

/** Takes the focus back whenever it falls to the page: its element has gone, or a click hit nothing that takes it. */
export function keepFocus(root: HTMLElement): void {
  let hadFocus = false;
  const recover = (): void => {
    if (!document.hasFocus() || document.activeElement !== document.body) return;
    // A view that has just been switched to draws its steps once it knows its size.
    if (hadFocus && root.querySelector('.viewport') && !root.querySelector('[data-card]')) return;
    const details = root.querySelector<HTMLElement>('.details:not(.idle) .details-body');
    if (details && !root.querySelector('.viewport [aria-current]')) details.focus();
    // A page that has just opened takes the keys, but singles out no step.
    else if (hadFocus) focusSteps();
    else root.querySelector<HTMLElement>('.viewport')?.focus();
  };
  root.addEventListener('focusin', ({ target }) => (hadFocus ||= !(target as Element).matches('.viewport')));
  new MutationObserver(recover).observe(root, { childList: true, subtree: true });
  document.addEventListener('click', () => {
    if (getSelection()?.isCollapsed !== false) recover();
  });
}
