import type { VNode } from 'preact';
import type { Link } from '../data';
import { PlaceLink, Quote } from '../parts/source';
import type { Step } from '../steps';
import { at } from '../text';
import { Fact } from './details';

export function LinkDetails({ link, steps }: { link: Link; steps: Step[] }): VNode {
  const author = at(steps, link.to).method ?? at(steps, link.from).method;
  return (
    <>
      {link.isSequence && <p>This is only an order: the later test runs even if the earlier one fails.</p>}
      {link.isImplied && <p>Other dependencies already imply this one.</p>}
      {link.isInCycle && <p>This dependency is part of a cycle.</p>}
      <dl>
        <Fact name="Written at">{link.at && <PlaceLink place={link.at} />}</Fact>
      </dl>
      <Quote method={author} marked={link.at} />
    </>
  );
}
