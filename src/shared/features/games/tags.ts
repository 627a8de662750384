/** Commas and semicolons of several scripts, a bar, a line break, and the "#" that starts a hashtag. */
const SEPARATORS = /[,;|\n\t،؛、]|(?:^|\s)#/;

/** A tag in its one spelling: "Buy Bonus", "buy_bonus" and "#BUY-BONUS" are all "buy-bonus". */
export function normaliseTag(text: string): string {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      // The Turkish "İ" keeps its dot as a mark of its own.
      .replaceAll('i\u0307', 'i')
      // Invisible characters come with pasted text, and quotes and brackets with a list pasted as JSON.
      .replace(/[\p{Cf}"“”'‘’[\]#]/gu, '')
      .split(/[\s_\p{Pd}]+/u)
      .filter(Boolean)
      .join('-')
  );
}

/** The distinct tags in a list, each of whose items may be a spreadsheet's cell with several. */
export function tagsIn(cells: readonly string[]): string[] {
  const tags = cells.flatMap((cell) => cell.normalize('NFKC').split(SEPARATORS)).map(normaliseTag);
  return [...new Set(tags)].filter(Boolean);
}
