import type { ComponentChildren, VNode } from 'preact';
import { IconButton } from '../parts/icon';
import { Words } from '../parts/step_parts';

interface Props {
  title: string;
  /** Nothing was asked, and it only fills the room beside the graph. */
  isIdle?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Details({ title, isIdle, onClose, children }: Props): VNode {
  return (
    <aside class={isIdle ? 'details idle' : 'details'} aria-label="Details">
      <div class="details-head">
        <h2>
          <Words text={title} />
        </h2>
        {!isIdle && <IconButton icon="failed" label="Close details" onClick={onClose} />}
      </div>
      <div class="details-body" tabIndex={0}>
        {children}
      </div>
    </aside>
  );
}

/** A row of a `dl`, left out if there is nothing to say. */
export function Fact({ name, children }: { name: string; children: ComponentChildren }): VNode | null {
  if (!children) return null;
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}
