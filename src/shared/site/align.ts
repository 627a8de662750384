export interface Aligned<T> {
  item: T;
  side: 'both' | 'before' | 'after';
}

/** Past this, whatever lies between the common start and end counts as replaced. */
const MAX_CELLS = 1_000_000;

function alignMiddle<T>(before: readonly T[], after: readonly T[]): Aligned<T>[] {
  const width = after.length + 1;
  const isSmall = before.length * after.length <= MAX_CELLS;
  const lengths = new Uint16Array(isSmall ? (before.length + 1) * width : 0);
  const longest = (x: number, y: number): number => lengths[x * width + y] ?? 0;
  for (let x = before.length - 1; isSmall && x >= 0; x--)
    for (let y = after.length - 1; y >= 0; y--)
      lengths[x * width + y] =
        before[x] === after[y] ? longest(x + 1, y + 1) + 1 : Math.max(longest(x + 1, y), longest(x, y + 1));

  const aligned: Aligned<T>[] = [];
  for (let [x, y] = [0, 0]; x < before.length || y < after.length;) {
    if (x < before.length && y < after.length && before[x] === after[y]) {
      aligned.push({ item: after[y++] as T, side: 'both' });
      x++;
    } else if (x < before.length && (y === after.length || longest(x + 1, y) >= longest(x, y + 1)))
      aligned.push({ item: before[x++] as T, side: 'before' });
    else aligned.push({ item: after[y++] as T, side: 'after' });
  }
  return aligned;
}

/** Two sequences as one, with their longest common subsequence on both sides. */
export function align<T>(before: readonly T[], after: readonly T[]): Aligned<T>[] {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  const both = (item: T): Aligned<T> => ({ item, side: 'both' });
  return [
    ...before.slice(0, start).map(both),
    ...alignMiddle(before.slice(start, before.length - end), after.slice(start, after.length - end)),
    ...before.slice(before.length - end).map(both),
  ];
}

/** Scripts that are written without spaces are compared letter by letter. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]\p{M}*|\s+|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;

export interface TextRun {
  text: string;
  isMarked: boolean;
}

/** Each text in runs, with the words that the other lacks marked. */
export function markWords(before: string, after: string): Record<'before' | 'after', TextRun[]> {
  const words = align(before.match(WORD) ?? [], after.match(WORD) ?? []);
  const runsOf = (own: 'before' | 'after'): TextRun[] => {
    const [runs, list] = [[] as TextRun[], words.filter(({ side }) => side === own || side === 'both')];
    for (const [index, { item, side }] of list.entries()) {
      const joinsMarks = !item.trim() && list[index - 1]?.side === own && list[index + 1]?.side === own;
      const [isMarked, last] = [side === own || joinsMarks, runs.at(-1)];
      if (last?.isMarked === isMarked) last.text += item;
      else runs.push({ text: item, isMarked });
    }
    return runs;
  };
  return { before: runsOf('before'), after: runsOf('after') };
}
