// For the back office, the commands and support, which are in English only.

/** As "a, b and c". */
export function listed(names: Iterable<string>): string {
  return new Intl.ListFormat('en-GB').format(names);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
