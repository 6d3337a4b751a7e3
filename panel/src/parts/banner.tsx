import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Tone } from '../data';
import { Icon, type IconName } from './icon';

interface Props {
  tone: Tone;
  icon: IconName;
  text: string;
  /** Given together, by a parent that ties something else to the banner. */
  isOpen?: boolean;
  onToggle?: () => void;
  children: ComponentChildren;
}

/** One line, which opens to say more. */
export function Banner({ tone, icon, text, children, ...parent }: Props): VNode {
  const [ownIsOpen, setOpen] = useState(false);
  const isOpen = parent.isOpen ?? ownIsOpen;
  return (
    <div class={`banner tone-${tone}`}>
      <button class="banner-line" aria-expanded={isOpen} onClick={parent.onToggle ?? (() => setOpen(!isOpen))}>
        <Icon name={icon} />
        <span class="clip grow">{text}</span>
        <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {isOpen && (
        <div class="banner-body" tabIndex={0}>
          {children}
        </div>
      )}
    </div>
  );
}
