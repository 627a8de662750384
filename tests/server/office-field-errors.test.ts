import { expect, test } from 'vitest';
import { startWallets } from '../support/wallets';

test('staff are told what to do about a bad field, under that field', async () => {
  const { admin, alice, stranger } = await startWallets();
  const exclusion = { memberId: alice.id, kind: 'imposed', months: 6, reason: 'Harm' };
  for (const [field, value, message] of [
    ['months', 3, 'Enter a whole number from 6 to 60.'],
    ['months', 6.5, 'Enter a whole number from 6 to 60.'],
    ['reason', undefined, 'Please fill this in.'],
    ['reason', 'x'.repeat(301), 'Use at most 300 characters.'],
    ['reason', 'a\0b', 'This has a character that cannot be stored. Type it again.'],
    ['kind', 'other', 'Choose one of the options.'],
    ['memberId', 'alice', 'Part of this address or request is not right. Open the page again from the menu.'],
  ])
    expect(await admin.call('imposeExclusion', { ...exclusion, [field]: value })).toMatchObject({
      status: 400,
      message,
      value: { fields: { [field]: message } },
    });
  expect((await stranger().call('staffLogin', { username: 'x'.repeat(2000), password: 'x' })).message).toBe(
    'Use at most 1,024 characters.',
  );
});
