import { distance } from 'fastest-levenshtein';

/** The candidate that `written` is most likely a typo of, if any is close. */
export function nearest(
  written: string,
  candidates: readonly string[],
  maxEdits?: number,
): string | undefined {
  const word = written.toLowerCase().slice(0, 100);
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: distance(word, candidate.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= (maxEdits ?? Math.max(2, Math.ceil(word.length / 3)))
    ? best.candidate
    : undefined;
}

/** A closing sentence that names the nearest candidate, or lists them when none is close and they are few. */
export function suggest(written: string, candidates: readonly string[]): string {
  const best = nearest(written, candidates);
  if (best) return ` Did you mean "${best}"?`;
  return candidates.length > 0 && candidates.length <= 30 ? ` Use one of: ${candidates.join(', ')}.` : '';
}
