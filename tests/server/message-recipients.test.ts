import { expect, test } from 'vitest';
import { startWallets } from '../support/wallets';

test('before a message is sent, staff are told whom it would reach', async () => {
  const { admin, alice, join } = await startWallets();
  await join('bob', { upline: 'agent', mobileNum: '+84912345678' });
  await alice.call('setMarketing', { marketing: false });
  const reach = async (audience) => (await admin.call('messageRecipients', audience)).value;
  expect([
    await reach({ to: 'member', account: '+84 912 345 678' }),
    await reach({ to: 'member', account: 'nobody' }),
    await reach({ to: 'team', account: 'Agent' }),
    await reach({ to: 'team', account: 'Agent', marketing: false }),
  ]).toEqual([
    { account: 'bob', recipients: 1 },
    { recipients: 0 },
    { account: 'agent', recipients: 1 },
    { account: 'agent', recipients: 2 },
  ]);
  expect((await alice.call('messages')).value.total).toBe(0);
  const sent = await admin.call('sendMessage', { to: 'everyone', title: 'News', text: 'New games.' });
  expect(await reach({ to: 'everyone' })).toEqual(sent.value);
});
