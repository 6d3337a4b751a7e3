import type { ComponentChildren, VNode } from 'preact';
import type { ExportFormat } from '../bridge';
import { usePanel } from '../context';
import { classes } from '../text';
import { nextTheme } from '../theme';
import { IconButton } from './icon';
import { Menu } from './menu';

const formats: [ExportFormat, string][] = [
  ['html', 'Web page'],
  ['svg', 'SVG picture'],
  ['mermaid', 'Mermaid'],
  ['dot', 'Graphviz'],
];

function ExportMenu({ selector }: { selector: string | undefined }): VNode {
  const { host } = usePanel();
  return (
    <Menu icon="export" label="Export">
      {(close) =>
        formats.map(([format, label]) => (
          <button
            key={format}
            class="menu-item"
            onClick={() => {
              host.send({ type: 'export', format, selector });
              close();
            }}
          >
            {label}
          </button>
        ))
      }
    </Menu>
  );
}

interface Props {
  title: string;
  subtitle: string;
  /** What an export is narrowed to. */
  selector?: string | undefined;
  leading?: ComponentChildren;
  /** Takes the place of the title, so that nothing below it moves. */
  search?: ComponentChildren;
  children?: ComponentChildren;
}

export function Toolbar({ title, subtitle, selector, leading, search, children }: Props): VNode {
  const { host, project, dispatch } = usePanel();
  const hasRun = project.data.run !== undefined;
  return (
    <header class={classes('toolbar', Boolean(search) && 'is-searching')}>
      {leading}
      <div class="titles">
        <h1 class="clip" title={title}>
          {title}
        </h1>
        <p class="clip muted" title={subtitle}>
          {subtitle}
        </p>
      </div>
      {search}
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
        <IconButton icon="theme" label="Next theme" onClick={() => dispatch({ type: 'prefer', theme: nextTheme() })} />
      )}
    </header>
  );
}
