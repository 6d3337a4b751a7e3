import type { VNode } from 'preact';
import { usePanel } from '../context';
import { Icon } from './icon';

/** Says that a page's URL names something that the page does not have. An editor just follows the sources. */
export function Gone({ kind, name }: { kind: 'class' | 'step'; name: string | undefined }): VNode | null {
  const { host } = usePanel();
  if (name === undefined || host.isEditor) return null;
  return (
    <p class="banner banner-line gone tone-warning" role="alert">
      <Icon name="warning" />
      <span>
        The link names the {kind} <b>{name.replace(/@.*/s, '').slice(0, 200)}</b>, which this page does not have. It may
        have been renamed or removed.
      </span>
    </p>
  );
}
