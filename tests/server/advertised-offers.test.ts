import { expect, test } from 'vitest';
import { flag } from '../support/folders';
import { DAY_MS, promotion } from '../support/rewards';
import { startServer } from '../support/server';
import { brand, visitor } from '../support/visitor';

const VIP = [{ id: 'gold', title: 'Gold', validBet: '100' }];

const offering = (...promotions) => ({ 'content/promotions.json': promotions, 'content/vip.json': VIP });

test('the rebate is advertised while it can be earned, with the level that it is kept for', async () => {
  const dates = { announcedAt: '2027-01-01', startsAt: '2027-01-16', endsAt: '2027-01-17' };
  const { value, clock, edit } = await startServer({
    demo: offering(promotion('rebate', {}, { ...dates, vipLevel: 'gold' })),
  });
  const rebate = () => value('demo.example', '/wps/promotions/rebate');
  expect(await rebate()).toEqual({ running: false });
  clock.now += DAY_MS;
  expect(await rebate()).toEqual({ running: true, vipLevel: 'Gold' });
  await edit('demo', { 'whitelabel.json': flag('VIP3', '0') });
  expect(await rebate()).toEqual({ running: false });
  await edit('demo', offering(promotion('rebate', {}, dates)));
  expect(await rebate()).toEqual({ running: true });
  clock.now += DAY_MS;
  expect(await rebate()).toEqual({ running: false });
});

test("an offer's conditions go with whatever the brand writes about it", async () => {
  const match = { percent: 50, minDeposit: '20', maxBonus: '50', wagering: 5 };
  const { value } = await startServer({
    demo: {
      ...offering(
        promotion('depositMatch', match, { summary: 'Free money', vipLevel: 'gold' }),
        promotion('rebate'),
        { id: 'lounge', type: 'vip', title: 'Lounge', summary: 'Come in', vipLevel: 'gold' },
      ),
      'content/announcements.json': [{ title: 'Free money', content: 'Now', promotion: 'depositmatch' }],
    },
  });
  const { notices, promotions } = await value('demo.example', '/wps/relay/MCSFE_getListAnnouncements');
  const forGold = 'For members at Gold or above.';
  const ofMatch = [forGold, expect.stringContaining('€20'), expect.stringContaining('5 times')];
  expect(promotions.map(({ conditions }) => conditions)).toEqual([ofMatch, undefined, [forGold]]);
  expect(notices[0].conditions).toEqual(ofMatch);
});

test('a popup for a promotion is not shown to a member to whom it is closed', async () => {
  const popup = (title, more) => ({ execution: 'A', title, content: 'Look', ...more });
  const files = {
    ...offering(promotion('signUp', { amount: '5', withinDays: 1 })),
    'content/popups.json': [popup('Welcome bonus', { promotion: 'signup' }), popup('News')],
  };
  const server = await startServer({ demo: { ...brand('demo'), ...files } });
  const player = visitor(server);
  const titles = async () => (await player.call('announcements')).value.popups.map(({ title }) => title);
  await player.register('alice1');
  expect(await titles()).toEqual(['Welcome bonus', 'News']);
  server.clock.now += DAY_MS;
  await player.login('alice1');
  expect(await titles()).toEqual(['News']);
});
