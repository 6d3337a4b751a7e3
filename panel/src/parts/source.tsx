import type { ComponentChildren, VNode } from 'preact';
import { usePanel, type Panel } from '../context';
import type { Method, Place } from '../data';
import { at } from '../text';

function sourceUrlOf({ project: { data } }: Panel, [file, line]: Place): string | undefined {
  const path = at(data.files, file).split('/').map(encodeURIComponent).join('/');
  return data.sourceUrl?.replace(/\{(file|line)\}/g, (field) => (field === '{file}' ? path : String(line || 1)));
}

export function openSource(panel: Panel, place: Place | undefined): void {
  if (!place) return;
  const [file, line, column, endLine, endColumn] = place;
  const url = sourceUrlOf(panel, place);
  if (panel.host.isEditor)
    panel.host.send({
      type: 'openSource',
      file: at(panel.project.data.files, file),
      span: { line, column, endLine, endColumn },
    });
  else if (url) window.open(url, '_blank', 'noopener');
}

interface LinkProps {
  place: Place | undefined;
  /** A card takes the click and the focus for its name. */
  isInCard?: boolean;
  children: ComponentChildren;
}

/** An editor opens the file. A page follows its source URL; without one, a card's name leads to the details. */
export function SourceLink({ place, isInCard, children }: LinkProps): VNode {
  const panel = usePanel();
  const url = place && !panel.host.isEditor ? sourceUrlOf(panel, place) : undefined;
  const tabIndex = isInCard ? -1 : undefined;
  if (url)
    return (
      <a href={url} target="_blank" rel="noreferrer" tabIndex={tabIndex}>
        {children}
      </a>
    );
  if (!place || !(isInCard ?? panel.host.isEditor)) return <span>{children}</span>;
  const onClick = (event: Event): void => {
    event.preventDefault();
    if (!isInCard) openSource(panel, place);
  };
  return (
    <a href="#" tabIndex={tabIndex} onClick={onClick}>
      {children}
    </a>
  );
}

/** As `CheckoutTest.java:41`, with the whole path as its tooltip. */
export function PlaceLink({ place }: { place: Place }): VNode {
  const path = at(usePanel().project.data.files, place[0]);
  return (
    <span class="place" title={path}>
      <SourceLink
        place={place}
      >{`${path.slice(path.lastIndexOf('/') + 1)}${place[1] ? `:${place[1]}` : ''}`}</SourceLink>
    </span>
  );
}

/** A method's annotations and signature, with the line of `marked` picked out. */
export function Quote({ method, marked }: { method: Method | undefined; marked?: Place | undefined }): VNode | null {
  if (!method?.source) return null;
  const markedLine = marked?.[0] === method.at?.[0] ? marked?.[1] : undefined;
  return (
    <pre class="quote">
      {method.source.split('\n').map((text, index) => {
        const line = (method.sourceLine ?? 1) + index;
        return (
          <span key={line} data-line={line}>
            {line === markedLine ? <mark>{text}</mark> : <code>{text}</code>}
          </span>
        );
      })}
    </pre>
  );
}
