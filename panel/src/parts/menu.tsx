import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { IconButton, type IconName } from './icon';

interface Props {
  icon: IconName;
  label: string;
  /** Something in it is switched on. */
  isInUse?: boolean;
  children: (close: () => void) => ComponentChildren;
}

/** A button with a box that opens below it, over the page. */
export function Menu({ icon, label, isInUse = false, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const close = (): void => {
    setOpen(false);
    menu.current?.querySelector('button')?.focus();
  };
  return (
    <div
      class="menu"
      ref={menu}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !isOpen) return;
        event.stopPropagation();
        close();
      }}
      onFocusOut={(event) => {
        if (!event.currentTarget.contains(event.relatedTarget as Node | null)) setOpen(false);
      }}
    >
      <IconButton icon={icon} label={label} isPressed={isOpen || isInUse} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class="popover" role="group" aria-label={label} tabIndex={-1}>
          {children(close)}
        </div>
      )}
    </div>
  );
}
