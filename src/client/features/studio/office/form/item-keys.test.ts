import { expect, test } from 'vitest';
import { rekey } from './item-keys';

const [a, b, c] = [{ title: 'A' }, { title: 'B' }, { title: 'C' }];

test.each([
  ['a move', [c, a, b], [2, 0, 1]],
  ['a move, in a copy from the server', structuredClone([b, a, c]), [1, 0, 2]],
  ['an edit', [a, { title: 'Bee' }, c], [0, 1, 2]],
  ['an edit that makes two alike', [a, { title: 'C' }, c], [0, 1, 2]],
  ['a removal', [b, c], [1, 2]],
  ['a duplicate', [a, a, b, c], [0, 3, 1, 2]],
])('items keep their keys through %s', (_name, items, expected) => {
  const before = rekey({ items: [], keys: [], made: 0 }, [a, b, c]);
  expect(rekey(before, items).keys).toEqual(expected.map((number) => `item-${number}`));
});
