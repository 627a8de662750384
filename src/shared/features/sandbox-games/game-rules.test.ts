import { expect, test } from 'vitest';
import { outcomeAt, outcomeCount, returnOf, winOn } from './game-rules';

test.each([
  // 450 + 8 × 70 + 27 × 20 + 64 × 10 + 216 × 3 + 3 × 36 × 10, of 16³.
  ['slot', '', 3918 / 4096],
  ['dice', 'under', (15 * 2.3) / 36],
  ['dice', 'seven', (6 * 5.7) / 36],
  ['dice', 'over', (15 * 2.3) / 36],
  ['lottery', '7', 0.95],
  ['lottery', '07', 0.95],
  ['lottery', '120', 0.95],
])('the %s pays, on "%s" and over all outcomes, the return that it states', (kind, pick, expected) => {
  const outcomes = Array.from({ length: outcomeCount(kind) }, (_, position) => outcomeAt(kind, position));
  const paid = outcomes.reduce((sum, outcome) => sum + winOn(10n, kind, pick, outcome), 0n);
  expect(new Set(outcomes.map(String)).size).toBe(outcomes.length);
  expect(Number(paid) / 10 / outcomes.length).toBeCloseTo(expected, 10);
  expect(returnOf(kind, pick.replace(/\d/g, '0'))).toBeCloseTo(expected, 10);
});
