import type { ComponentChildren, VNode } from 'preact';
import { anchorOf, anchorOfMethod } from '../anchor';
import type { Anchor } from '../bridge';
import { usePanel, type Panel } from '../context';
import type { Header, Place } from '../data';
import type { Step } from '../steps';
import { at } from '../text';

export function sourceUrlOf({ project: { data } }: Panel, [file, line]: Place): string | undefined {
  const path = at(data.files, file).split('/').map(encodeURIComponent).join('/');
  return data.sourceUrl?.replace(/\{(file|line)\}/g, (field) => (field === '{file}' ? path : String(line || 1)));
}

interface Opening {
  /** As for Enter. After a click the panel keeps the focus, so that its keys do not type into the file. */
  takesFocus?: boolean;
  /** By default, the declaration at the place. */
  anchor?: Anchor | undefined;
}

export function openSource(panel: Panel, place: Place | undefined, { takesFocus = false, anchor }: Opening = {}): void {
  if (!place) return;
  const { data } = panel.project;
  const [file, line, column, endLine, endColumn] = place;
  const url = sourceUrlOf(panel, place);
  if (panel.host.isEditor)
    panel.host.send({
      type: 'openSource',
      file: at(data.files, file),
      span: { line, column, endLine, endColumn },
      anchor: anchor ?? anchorOf(data, place),
      takesFocus,
    });
  else if (url) window.open(url, '_blank', 'noopener');
}

/** A step is named by its id, which holds even if its method has moved into a base class. */
export function openStep(panel: Panel, { method, runningClass, destination }: Step, takesFocus: boolean): void {
  const anchor = method?.at && anchorOfMethod(panel.project.data, method, runningClass);
  openSource(panel, destination, { takesFocus, anchor });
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
  const onClick = (event: MouseEvent): void => {
    event.preventDefault();
    // Enter on a link makes a click with a count of 0.
    if (!isInCard) openSource(panel, place, { takesFocus: event.detail === 0 });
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

/** The annotations and signature of a method or class, with the text at `marked` picked out by its line. */
export function Quote({ header, marked }: { header: Header | undefined; marked?: Place | undefined }): VNode | null {
  if (!header?.source) return null;
  const lines = header.source.split('\n');
  const first = header.sourceLine ?? 1;
  // An arrow that a suite file made has nothing to show here.
  if (marked && (marked[0] !== header.at?.[0] || marked[1] < first || marked[1] >= first + lines.length)) return null;
  return (
    <pre class="quote">
      {lines.map((text, index) => (
        <span key={index} data-line={first + index}>
          {first + index === marked?.[1] ? <mark>{text}</mark> : <code>{text}</code>}
        </span>
      ))}
    </pre>
  );
}
