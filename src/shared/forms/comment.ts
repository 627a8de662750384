import type { Problem } from './problem';
import { cleanText } from './typed-text';

export const COMMENT_LENGTH = { min: 5, max: 140 };

/**
 * For Firefox before 125, which lacks `Intl.Segmenter`: a flag, or a character with its marks and joined parts. The
 * server's count is the one that decides.
 */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u0e33\u0eb3]|\u200d.)*/gsu;

/** In characters as people count them, so that an emoji or a Thai syllable's marks are not several. */
export function commentLength(typed: string): number {
  const text = cleanText(typed);
  return [
    ...(typeof Intl.Segmenter === 'function' ? new Intl.Segmenter().segment(text) : text.matchAll(CHARACTER)),
  ].length;
}

/** For feedback, and for an entry in an activity. */
export function commentProblem(typed: string): Problem | undefined {
  const [length, { min, max }] = [commentLength(typed), COMMENT_LENGTH];
  return length < min || length > max
    ? { key: 'problem.commentLength', values: { 0: min, 1: max } }
    : undefined;
}
