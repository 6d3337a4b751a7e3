// The view of an exported page, as the fragment of its URL. Anybody may have written that, so nothing is trusted.

import type { ViewState } from './bridge';
import { themeKinds } from './theme';

export function urlOf(view: ViewState): string {
  const fields = {
    flow: view.flow,
    step: view.step,
    search: view.query,
    class: view.declaringClass,
    module: view.module,
    suite: view.suite,
    view: view.mode,
    implied: view.showsImplied ? 'yes' : undefined,
    theme: view.theme,
    zoom: view.zoom === 1 ? undefined : view.zoom?.toFixed(3),
    x: view.scrollLeft ? view.scrollLeft.toFixed() : undefined,
    y: view.scrollTop?.toFixed(),
  };
  const url = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) url.set(name, value);
  for (const status of view.statuses ?? []) url.append('status', status);
  return `#${url.toString()}`;
}

export function viewInUrl(hash: string): ViewState {
  const url = new URLSearchParams(hash.slice(1));
  const text = (name: string): string | undefined => url.get(name) ?? undefined;
  const number = (name: string): number | undefined => {
    const value = parseFloat(text(name) ?? '');
    return Number.isFinite(value) ? value : undefined;
  };
  return {
    flow: text('flow'),
    step: text('step'),
    query: text('search'),
    statuses: url.getAll('status'),
    declaringClass: text('class'),
    module: text('module'),
    suite: text('suite'),
    mode: (['cards', 'list'] as const).find((mode) => mode === text('view')),
    showsImplied: url.has('implied') || undefined,
    theme: themeKinds.find((kind) => kind === text('theme')),
    zoom: number('zoom'),
    scrollLeft: number('x'),
    scrollTop: number('y'),
  };
}
