import { expect, test, vi } from 'vitest';
import { memoise } from './memoise';

test('a text is read once, even when the reading is undefined', () => {
  const read = vi.fn((text) => (text === 'known' ? 1 : undefined));
  const remembered = memoise(read);
  expect(['known', 'unknown', 'known', 'unknown'].map(remembered)).toEqual([1, undefined, 1, undefined]);
  expect(read).toHaveBeenCalledTimes(2);
});

test('visitors cannot make it keep long texts, or texts without end', () => {
  const reads = [];
  const remembered = memoise((text) => reads.push(text));
  const long = 'x'.repeat(301);
  for (const text of [long, long, 'first']) remembered(text);
  for (let index = 0; index < 20_000; index++) remembered(String(index));
  remembered('first');
  expect(reads.filter((text) => text === long)).toHaveLength(2);
  expect(reads.filter((text) => text === 'first')).toHaveLength(2);
});
