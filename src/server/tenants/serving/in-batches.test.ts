import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inBatches } from './in-batches';

const ITEMS = Array.from({ length: 110 }, (_, index) => index);

test('results keep their order when the first batch is the slowest', async () => {
  const results = await inBatches(ITEMS, async (batch) => {
    if (batch[0] === 0) await nextTurn();
    return batch;
  });
  expect(results.flat()).toEqual(ITEMS);
});

test('a failure starts no more batches, and is thrown once the other has ended', async () => {
  const ended = [];
  const work = async ([first]) => {
    if (first === 0) throw new Error('The database is down.');
    await nextTurn();
    ended.push(first);
  };
  await expect(inBatches(ITEMS, work)).rejects.toThrow('The database is down.');
  expect(ended).toEqual([25]);
  await nextTurn();
  expect(ended).toEqual([25]);
});

test('steps run in the order of their batches when the first is the slowest, and one batch has none', async () => {
  const steps = [];
  await inBatches(ITEMS, async ([first], inOrder) => {
    if (first === 0) await nextTurn();
    if (first !== 25) await inOrder(() => steps.push(first));
  });
  expect(steps).toEqual([0, 50, 75, 100]);
});
