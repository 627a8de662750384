import { expect, test } from 'vitest';
import { race } from '../support/rewards';
import { brand } from '../support/visitor';
import { startWallets } from '../support/wallets';

const NEWS = { title: 'News', text: 'Line one\nLine <two>' };
const QUESTION = { questionType: 'payment', content: 'Where is my deposit?' };

const unread = async (member) => (await member.call('unreadCount')).value.messages;
const inbox = async (member) => (await member.call('messages')).value.content;

test('each member reads and deletes their own copy of a message', async () => {
  const { admin, alice, agent } = await startWallets();
  for (const title of ['First', 'Second', 'Third'])
    await admin.call('sendMessage', { ...NEWS, to: 'everyone', title });
  const [third, second] = await inbox(alice);
  expect(third).toMatchObject({ title: 'Third', text: NEWS.text, read: false });
  await alice.call('readMessages', { id: third.id });
  expect(await unread(alice)).toBe(2);
  await alice.call('deleteMessage', { id: second.id });
  await alice.call('readMessages');
  expect(await inbox(alice)).toMatchObject([
    { title: 'Third', read: true },
    { title: 'First', read: true },
  ]);
  expect([await unread(alice), await unread(agent)]).toEqual([0, 3]);
});

test('a message reaches its group once, and no other brand', async () => {
  const { admin, alice, agent, join } = await startWallets({}, { other: brand('other') });
  const everyone = [alice, agent, await join('bobby'), await join('alice', {}, 'other.example')];
  await join('tryer', { role: 'trial' });
  const send = async (to, account) => {
    const repeat = () => admin.call('sendMessage', { ...NEWS, to, account }, { 'idempotency-key': to });
    await repeat();
    return [(await repeat()).value.recipients, ...(await Promise.all(everyone.map(unread)))];
  };
  expect(await send('member', ' ALICE ')).toEqual([1, 1, 0, 0, 0]);
  expect(await send('agents')).toEqual([1, 1, 1, 0, 0]);
  expect(await send('team', 'agent')).toEqual([1, 2, 1, 0, 0]);
  expect(await send('everyone')).toEqual([3, 3, 2, 1, 0]);

  const refusal = (more) => admin.outcome('sendMessage', { ...NEWS, ...more });
  expect(await refusal({ to: 'member', account: 'nobody' })).toBe('member_unknown');
  expect(await refusal({ to: 'team', account: 'bobby' })).toBe('no_recipients');
  expect(await refusal({ to: 'everyone', text: ' \n' })).toBe('text_needed');
  expect((await admin.call('sentMessages')).value.map(({ recipients }) => recipients)).toEqual([3, 1, 1, 1]);
});

test("the reply to feedback comes to the member's inbox, once", async () => {
  const { admin, alice } = await startWallets();
  for (const content of ['Why?', 'x'.repeat(141)])
    expect((await alice.call('sendFeedback', { ...QUESTION, content })).status).toBe(400);
  await alice.call('sendFeedback', QUESTION);
  const [{ id, ...waiting }, ...others] = (await admin.call('feedbackQueue')).value;
  expect([waiting, others]).toMatchObject([
    { ...QUESTION, member: { account: 'alice' }, hasInbox: true },
    [],
  ]);
  expect(await admin.outcome('closeFeedback', { id, reply: ' ' })).toBe('text_needed');
  const reply = () => admin.outcome('closeFeedback', { id, reply: 'It has arrived.' });
  expect(await race(reply, reply)).toEqual(['already_decided', 'ok']);
  expect(await inbox(alice)).toMatchObject([
    { text: expect.stringMatching(/^It has arrived\.\n.*my deposit\?/s) },
  ]);
  expect((await admin.call('feedbackQueue')).value).toEqual([]);
});

test("a guest's feedback has an address in place of an inbox, and a limit", async () => {
  const { admin, player: guest } = await startWallets();
  expect((await guest.call('sendFeedback', { ...QUESTION, email: 'nowhere' })).status).toBe(400);
  await guest.call('sendFeedback', { ...QUESTION, email: 'guest@example.com' });
  const [{ id, ...waiting }] = (await admin.call('feedbackQueue')).value;
  expect(waiting).toMatchObject({ email: 'guest@example.com', hasInbox: false });
  expect(await admin.outcome('closeFeedback', { id, reply: 'Hello' })).toBe('no_inbox');
  expect(await admin.outcome('closeFeedback', { id })).toBe('ok');
  const statuses = [];
  while (statuses.length < 10) statuses.push((await guest.call('sendFeedback', QUESTION)).status);
  expect(statuses).toEqual([...Array(9).fill(200), 429]);
});
