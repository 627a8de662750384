import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ApiError } from '../../../shared/api/api-error';
import { withRequestKey } from './request-key';

/** Each press is an amount, and the reply that it gets. Gives each press's key as a letter, in order of first use. */
async function keysOf(...presses) {
  const [form, keys] = [randomUUID(), []];
  for (const [amount, status, value] of presses) {
    const call = async (key) => {
      keys.push(key);
      if (status !== 200) throw new ApiError(status, 'refused', '', value);
    };
    await withRequestKey([form, amount], call).catch(() => undefined);
  }
  return keys.map((key) => 'ABCDE'[[...new Set(keys)].indexOf(key)]).join('');
}

test.each([
  [
    'a retry after a lost reply keeps the key, until it succeeds',
    'AAAB',
    [1, 0],
    [1, 502],
    [1, 200],
    [1, 200],
  ],
  ['a wrong password in between does not drop it', 'AAA', [1, 0], [1, 400], [1, 200]],
  ["the request's own refusal does", 'AAB', [1, 0], [1, 400, { recorded: true }], [1, 200]],
  ['an edit renews it', 'AB', [1, 0], [2, 200]],
  ['a plain refusal is not replayed for ever', 'AB', [1, 400], [1, 200]],
])('%s', async (_name, keys, ...presses) => {
  expect(await keysOf(...presses)).toBe(keys);
});
