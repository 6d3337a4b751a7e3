import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportFormat } from '../bridge';
import { usePanel } from '../context';
import { nextTheme } from '../theme';
import { IconButton } from './icon';

const formats: [ExportFormat, string][] = [
  ['html', 'Web page'],
  ['svg', 'SVG picture'],
  ['mermaid', 'Mermaid'],
  ['dot', 'Graphviz'],
];

function ExportMenu({ selector }: { selector: string | undefined }): VNode {
  const { host } = usePanel();
  const [isOpen, setOpen] = useState(false);
  const close = (menu: Element | null): void => {
    setOpen(false);
    menu?.querySelector('button')?.focus();
  };
  return (
    <div
      class="menu"
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !isOpen) return;
        event.stopPropagation();
        close(event.currentTarget);
      }}
      onFocusOut={(event) => {
        if (!event.currentTarget.contains(event.relatedTarget as Node | null)) setOpen(false);
      }}
    >
      <IconButton icon="export" label="Export" isPressed={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class="popover" role="group" aria-label="Export as">
          {formats.map(([format, label]) => (
            <button
              key={format}
              onClick={(event) => {
                host.send({ type: 'export', format, selector });
                close(event.currentTarget.closest('.menu'));
              }}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

interface Props {
  title: string;
  subtitle: string;
  /** What an export is narrowed to. */
  selector?: string | undefined;
  leading?: ComponentChildren;
  children?: ComponentChildren;
}

export function Toolbar({ title, subtitle, selector, leading, children }: Props): VNode {
  const { host, project } = usePanel();
  const hasRun = project.data.run !== undefined;
  return (
    <header class="toolbar">
      {leading}
      <div class="titles">
        <h1 class="clip" title={title}>
          {title}
        </h1>
        <p class="clip muted" title={subtitle}>
          {subtitle}
        </p>
      </div>
      {children}
      {host.isEditor ? (
        <>
          <IconButton
            icon="results"
            label="Overlay last test run"
            isPressed={hasRun}
            onClick={() => host.send({ type: hasRun ? 'clearResults' : 'overlayResults' })}
          />
          <IconButton icon="refresh" label="Refresh" onClick={() => host.send({ type: 'refresh' })} />
          <ExportMenu selector={selector} />
        </>
      ) : (
        <IconButton icon="theme" label="Next theme" onClick={nextTheme} />
      )}
    </header>
  );
}
