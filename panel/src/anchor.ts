// Names the declaration that a place belongs to, so that an editor finds the place again after lines have moved.

import type { Anchor } from './bridge';
import type { Method, PanelData, Place } from './data';
import { at } from './text';

/** `className` is the class that runs the method, or else the one that declares it. */
export function anchorOfMethod(data: PanelData, method: Method, className: string): Anchor {
  const [file, line = 0] = method.at ?? [];
  const above = data.methods.filter(
    ({ name, owner, at: place }) =>
      name === method.name && owner === method.owner && place && place[0] === file && place[1] < line,
  );
  return { className, method: method.name, overload: above.length, line };
}

/** Annotations stand above what they belong to, so this is the next name in the file. A suite file has none. */
export function anchorOf(data: PanelData, [file, line]: Place): Anchor | undefined {
  const classes = [...data.annotatedClasses, ...data.flows.map((flow) => ({ ...flow, owner: flow.className }))];
  const [next] = [...data.methods, ...classes]
    .flatMap((header) => (header.at?.[0] === file && header.at[1] >= line ? { header, nameLine: header.at[1] } : []))
    .sort((one, other) => one.nameLine - other.nameLine);
  if (!next) return undefined;
  const className = at(data.classes, next.header.owner);
  return 'name' in next.header
    ? anchorOfMethod(data, next.header as Method, className)
    : { className, line: next.nameLine };
}
