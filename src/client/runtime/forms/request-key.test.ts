import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ApiError } from '@/shared/api/api-error';
import { AlreadyDone } from './failure';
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

test.each([
  [29, true],
  [31, false],
])('after %i days a key in doubt is kept only if the server still has it', async (days, isKept) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [form, call] = [randomUUID(), vi.fn().mockRejectedValueOnce(new ApiError(0, 'network', ''))];
  await withRequestKey([form], call).catch(() => undefined);
  vi.advanceTimersByTime(days * 86_400_000);
  await withRequestKey([form], call);
  expect(call.mock.calls[0][0] === call.mock.calls[1][0]).toBe(isKept);
});

test.each([
  [true, expect.any(AlreadyDone), 2],
  [false, 'done', 3],
])(
  'a request whose text has changed is sent anew only if the first was refused',
  async (firstSucceeded, outcome, calls) => {
    const call = vi
      .fn()
      .mockRejectedValueOnce(new ApiError(0, 'network', ''))
      .mockRejectedValueOnce(new ApiError(422, 'idempotency_key_reused', '', { firstSucceeded }))
      .mockResolvedValue('done');
    const form = randomUUID();
    const press = () => withRequestKey([form], call).catch((error) => error);
    await press();
    expect([await press(), call.mock.calls.length]).toEqual([outcome, calls]);
    await press();
    expect(call.mock.calls[2]).not.toEqual(call.mock.calls[1]);
  },
);
