import type { VNode } from 'preact';
import { usePanel } from '../context';
import type { Header, Link, PanelData } from '../data';
import { describeLink } from '../graph/arrows';
import { PlaceLink, Quote } from '../parts/source';
import type { Step } from '../steps';
import { at, withoutPackage } from '../text';

const mostListed = 100;

/** The method or class whose annotation made the arrow. */
function authorOf(link: Link, steps: Step[], data: PanelData): Header | undefined {
  if (link.inClass !== undefined) return at(data.annotatedClasses, link.inClass);
  if (link.inMethod !== undefined) return at(data.methods, link.inMethod);
  return at(steps, link.kind === 'membership' ? link.from : link.to).method;
}

/** The dependencies behind an arrow between classes. */
function Causes({ link }: { link: Link }): VNode {
  return (
    <ul class="lines">
      {link.causes?.map(({ step, needs, at: place }, index) => (
        <li key={index}>
          {needs ? `${step} needs ${needs}` : step} {place && <PlaceLink place={place} />}
        </li>
      ))}
      {link.moreCauses && <li>and {link.moreCauses} more</li>}
    </ul>
  );
}

/** Where the fields of a hidden dependency are assigned and read. */
function Fields({ link }: { link: Link }): VNode {
  return (
    <>
      <p>
        This is a hidden dependency: nothing declares it, so the test framework does not know of it. A run from here
        includes both tests.
      </p>
      <ul class="lines">
        {link.fields?.map(({ name, read, write }) => (
          <li key={name}>
            <code>{name}</code> is assigned at <PlaceLink place={write.at} /> and read at <PlaceLink place={read.at} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Reason({ link, steps }: { link: Link; steps: Step[] }): VNode {
  const { data } = usePanel().project;
  if (link.causes) return <Causes link={link} />;
  if (link.fields) return <Fields link={link} />;
  const author = authorOf(link, steps, data);
  const holder = author && link.inClass !== undefined && withoutPackage(at(data.classes, author.owner));
  return (
    <>
      {link.kind === 'sequence' && <p>This is only an order: the later test runs even if the earlier one fails.</p>}
      {link.isImplied && <p>Other dependencies already imply this one.</p>}
      {link.isInCycle && <p>This dependency is part of a cycle.</p>}
      {link.at && (
        <p class="muted">
          {holder ? `Written on the class ${holder}, at ` : 'Written at '}
          <PlaceLink place={link.at} />
        </p>
      )}
      <Quote header={author} marked={link.at} />
    </>
  );
}

export function titleOfLinks(links: Link[], steps: Step[]): string {
  return links.length === 1 ? describeLink(at(links, 0), steps) : `${links.length} arrows run along this line`;
}

export function LinkDetails({ links, steps }: { links: Link[]; steps: Step[] }): VNode {
  if (links.length === 1) return <Reason link={at(links, 0)} steps={steps} />;
  return (
    <ul class="reasons">
      {links.slice(0, mostListed).map((link, index) => (
        <li key={index}>
          <h3>{describeLink(link, steps)}</h3>
          <Reason link={link} steps={steps} />
        </li>
      ))}
      {links.length > mostListed && <li>And {links.length - mostListed} more. Select a step to see its own.</li>}
    </ul>
  );
}
