// For the back office, the commands and support, which are in English only.

/** As "a, b and c". */
export function listed(names: Iterable<string>): string {
  return new Intl.ListFormat('en-GB').format(names);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{Bidi_Control}]/u;

/** Someone's own words in a sentence of ours. Right-to-left ones are isolated, or their punctuation changes sides. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
