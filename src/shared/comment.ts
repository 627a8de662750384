import type { Problem } from './registration/check-field';
import { cleanText } from './registration/typed-text';

export const COMMENT_LENGTH = { min: 5, max: 140 };

/** In characters as people count them, so that an emoji or a Thai syllable's marks are not several. */
export function commentLength(typed: string): number {
  return [...new Intl.Segmenter().segment(cleanText(typed))].length;
}

/** For feedback, and for an entry in an activity. */
export function commentProblem(typed: string): Problem | undefined {
  const [length, { min, max }] = [commentLength(typed), COMMENT_LENGTH];
  return length < min || length > max
    ? { key: 'problem.commentLength', values: { 0: min, 1: max } }
    : undefined;
}
