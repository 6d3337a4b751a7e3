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

/** Whether a text holds every word of the query, whatever their case. */
export function matcherOf(query: string): (text: string) => boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    const lower = text.toLowerCase();
    return words.every((word) => lower.includes(word));
  };
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
