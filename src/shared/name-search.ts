const GRAM_LENGTH = 3;

/** Letters with a stroke or a second form, which Unicode does not take apart. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { đ: 'd', ø: 'o', ł: 'l', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' }; // prettier-ignore

/** The words of a text, without case, accents or punctuation. */
export function foldForSearch(text: string): string {
  return text
    .replace(/[™®'’]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[đøłıßæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim();
}

function gramsOf(words: readonly string[]): string[] {
  const grams = [];
  for (const word of words)
    for (let end = GRAM_LENGTH; end <= word.length; end++) grams.push(word.slice(end - GRAM_LENGTH, end));
  return grams;
}

/** For each trigram (run of three characters), the positions of the names that contain it. */
function indexGrams(names: readonly string[]): Map<string, Uint32Array> {
  const holders = new Map<string, number[]>();
  names.forEach((name, position) => {
    for (const gram of gramsOf(name.split(' '))) {
      const positions = holders.get(gram);
      if (!positions) holders.set(gram, [position]);
      else if (positions.at(-1) !== position) positions.push(position);
    }
  });
  return new Map([...holders].map(([gram, positions]) => [gram, Uint32Array.from(positions)]));
}

/**
 * Finds the items whose names contain every word of a text: exact matches first, then names that start with it.
 * Only names that contain the text's rarest trigram are checked.
 */
export function nameSearch<T extends { name: string }>(items: readonly T[]): (text: string) => T[] {
  const names = items.map(({ name }) => foldForSearch(name));
  const index = indexGrams(names);
  const everything = Uint32Array.from(names.keys());
  return (text) => {
    const wanted = foldForSearch(text);
    if (wanted === '') return [];
    const words = wanted.split(' ');
    const candidates = gramsOf(words).reduce<Uint32Array>((fewest, gram) => {
      const positions = index.get(gram) ?? new Uint32Array();
      return positions.length < fewest.length ? positions : fewest;
    }, everything);
    const [same, starting, others]: [T[], T[], T[]] = [[], [], []];
    for (const position of candidates) {
      const [name = '', item] = [names[position], items[position]];
      if (!item || !words.every((word) => name.includes(word))) continue;
      if (name === wanted) same.push(item);
      else (name.startsWith(wanted) ? starting : others).push(item);
    }
    return same.concat(starting, others);
  };
}
