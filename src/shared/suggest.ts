import { distance } from 'fastest-levenshtein';

const MAX_LENGTH = 100;

const FILE_TYPE = /\.(svg|png|jpe?g|webp|avif|gif|heic|tiff?|mp4|webm|mov|woff2?|[ot]tf|json|csv)$/;

/** Two letters that have changed places count as one slip. */
function slipsBetween(a: string, b: string): number {
  let slips = distance(a, b);
  for (let at = 1; at < a.length && slips > 1; at++) {
    const swapped = a.slice(0, at - 1) + a.charAt(at) + a.charAt(at - 1) + a.slice(at + 1);
    slips = Math.min(slips, 1 + distance(swapped, b));
  }
  return slips;
}

function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return spaced.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** Two names without the words that both start or end with. Those would make "minAmount" look like "maxAmount". */
function differingParts(written: string, candidate: string): [string, string] {
  const [a, b] = [wordsOf(written), wordsOf(candidate)];
  while (a.length > 0 && a[0] === b[0]) for (const words of [a, b]) words.shift();
  while (a.length > 0 && a.at(-1) === b.at(-1)) for (const words of [a, b]) words.pop();
  return [a.join(''), b.join('')];
}

/** The shorter a word, the likelier that one which is a letter or two away is simply another word. */
function isTypoOf(written: string, candidate: string): boolean {
  const [a, b] = differingParts(written, candidate);
  const [slips, length] = [slipsBetween(a, b), Math.max(a.length, b.length)];
  if (slips === 0) return wordsOf(written).length > 0;
  const startsAlike = a[0] === b[0];
  if (slips === 1) {
    const isWrongLetter = a.length === b.length && distance(a, b) === 1;
    if (!isWrongLetter) return Math.max(written.length, candidate.length) > 2;
    return length > 4 || (startsAlike && length > 2 && written.length > 3);
  }
  if (slips === 2) return startsAlike && length > 6;
  return slips === 3 && startsAlike && (length > 11 || (length > 7 && a.slice(0, 5) === b.slice(0, 5)));
}

/** The candidate that `written` is most likely a typo of, if that is plausible for any. */
export function nearest(
  written: string,
  candidates: readonly string[],
  maxEdits?: number,
): string | undefined {
  const name = written.slice(0, MAX_LENGTH);
  const word = name.toLowerCase();
  const limit = maxEdits ?? Math.max(2, Math.ceil(word.length / 3));
  const [best] = candidates
    .filter((candidate) => distance(word, candidate.toLowerCase()) <= limit && isTypoOf(name, candidate))
    .map((candidate) => ({ candidate, slips: slipsBetween(word, candidate.toLowerCase()) }))
    .sort((a, b) => a.slips - b.slips);
  if (best || !FILE_TYPE.test(word)) return best?.candidate;
  // A file that has been exported in another format.
  const stemOf = (file: string): string => file.toLowerCase().replace(FILE_TYPE, '.');
  return candidates.find((candidate) => stemOf(candidate) === stemOf(word));
}

/** A closing sentence that names the nearest candidate, or lists them when none is close and they are few. */
export function suggest(written: string, candidates: readonly string[]): string {
  const best = nearest(written, candidates);
  if (best) return ` Did you mean "${best}"?`;
  return candidates.length > 0 && candidates.length <= 30 ? ` Use one of: ${candidates.join(', ')}.` : '';
}
