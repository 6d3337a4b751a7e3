/** The item at an index that the core wrote. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new Error(`The panel's data has no item ${index}`);
  return item;
}

export function withoutPackage(className: string): string {
  return className.slice(className.lastIndexOf('.') + 1);
}

export function packageOf(className: string): string {
  return className.slice(0, Math.max(className.lastIndexOf('.'), 0));
}

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first few, and how many more there are. */
export function abridged(names: readonly string[], separator: string, most: number): string {
  const shown = names.slice(0, most).join(separator);
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** In lower case, with a dot wherever `Class#method`, `Class::method` or `Outer$Inner` joins names. */
export function searchable(text: string): string {
  return text.toLowerCase().replace(/::|[#$]/g, '.');
}

/** The words of a query. A name pasted from a stack trace or a report loses its brackets. */
export function wordsOf(query = ''): string[] {
  return searchable(query.replace(/(?<=\w)\([^)]*\)?/g, ''))
    .split(/\s+/)
    .filter(Boolean);
}

/** For each class, its name with as much of its package as tells it from the others. */
export function distinctNames(classNames: Iterable<string>): Map<string, string> {
  const names = new Map<string, string>();
  let open = [...new Set(classNames)];
  for (let parts = 1; open.length > 0; parts++) {
    const counts = new Map<string, number>();
    for (const name of open) {
      const end = name.split('.').slice(-parts).join('.');
      names.set(name, end);
      counts.set(end, (counts.get(end) ?? 0) + 1);
    }
    open = open.filter((name) => (counts.get(names.get(name) ?? '') ?? 0) > 1);
  }
  return names;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
