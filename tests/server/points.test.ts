import { expect, test } from 'vitest';
import { race, startRewards } from '../support/rewards';

const POINTS = {
  validBetPerPoint: '0.50',
  convert: { points: 20, amount: '1.50' },
  items: [
    { id: 'credit', points: 30, amount: 5, perMember: 2 },
    { id: 'cap', title: 'Cap', points: 40, stock: 1 },
    { id: 'funded', title: 'Scarf', points: 1, minDeposit: 500 },
    { id: 'lounge', title: 'Lounge', points: 1, vipLevel: 'gold' },
  ],
};

const CAP = { itemId: 'cap', delivery: '1 Harbour Street' };

/** Alice has 100 points. */
async function startMall() {
  const server = await startRewards({ points: POINTS, vip: [{ id: 'gold', validBet: 500 }] });
  const bet = await server.alice.play(50);
  const decide = (id, decision, reason) => server.admin.outcome('decideRedemption', { id, decision, reason });
  const capsLeft = async () => (await server.alice.read('mall')).items[1].left;
  return Object.assign(server, { bet, decide, capsLeft });
}

const spend = async (member, name, input) => (await member.paying(name, input)).errorCode ?? 'ok';

test("small bets add up to points, and a day's bets are one entry", async () => {
  const { alice } = await startMall();
  await alice.play(0.3);
  expect(await alice.points()).toBe(100);
  await alice.play(0.3);
  expect((await alice.read('pointEntries')).content).toMatchObject([{ reason: 'bets', points: 101 }]);
});

test('points convert at once, in whole lots, at the rate that was shown, and never twice', async () => {
  const { alice } = await startMall();
  const convert = (input) => spend(alice, 'convertPoints', input);
  expect(await convert({ points: 30 })).toBe('whole_lots');
  expect(await convert({ points: 120 })).toBe('insufficient_points');
  expect(await convert({ points: 20, expectedAmount: '2.00' })).toBe('price_changed');
  const sixty = () => convert({ points: 60, expectedAmount: '4.50' });
  expect(await race(sixty, sixty, sixty)).toEqual(['insufficient_points', 'insufficient_points', 'ok']);
  expect([await alice.points(), await alice.money()]).toEqual([40, '104.50 0.00']);
});

test('converting and redeeming need the payment password', async () => {
  const { alice } = await startMall();
  for (const [name, input] of Object.entries({ convertPoints: { points: 20 }, redeemPoints: CAP })) {
    expect((await alice.call(name, input)).status).toBe(400);
    expect(await alice.outcome(name, { ...input, paymentPassword: '000000' })).toBe('wrong_payment_password');
  }
  expect([await alice.points(), await alice.money()]).toEqual([100, '100.00 0.00']);
});

test('a redemption takes its points now, and pays once when staff approve it', async () => {
  const { alice, admin, decide } = await startMall();
  const { id } = (await alice.paying('redeemPoints', { itemId: 'credit', quantity: 2 })).value;
  expect([await alice.points(), await alice.money()]).toEqual([40, '100.00 0.00']);
  expect((await admin.call('redemptionQueue')).value).toMatchObject([
    { id, amount: '10.00', overdrawn: false },
  ]);
  const approve = () => decide(id, 'approve');
  expect(await race(approve, approve)).toEqual(['already_decided', 'ok']);
  expect(await decide(id, 'reject', 'Too late')).toBe('already_decided');
  expect((await alice.read('redemptions')).content).toMatchObject([{ status: 'approved', points: 60 }]);
  expect([await alice.points(), await alice.money()]).toEqual([40, '110.00 0.00']);
});

test('an item is refused without its requirements, its address or its price', async () => {
  const { alice } = await startMall();
  const redeem = (input) => spend(alice, 'redeemPoints', input);
  expect(Object.keys((await alice.read('points')).unmet)).toEqual(['funded', 'lounge']);
  for (const itemId of ['funded', 'lounge'])
    expect(await redeem({ ...CAP, itemId })).toBe('requirement_unmet');
  expect(await redeem({ itemId: 'credit', quantity: 3 })).toBe('requirement_unmet');
  expect(await redeem({ itemId: 'credit', expectedPoints: 20 })).toBe('price_changed');
  expect(await redeem({ itemId: 'credit', expectedAmount: '6' })).toBe('price_changed');
  expect(await redeem({ ...CAP, quantity: 2 })).toBe('sold_out');
  expect(await alice.paying('redeemPoints', { ...CAP, delivery: ' ' })).toMatchObject({ status: 400 });
  const credit = () => redeem({ itemId: 'credit' });
  expect(await race(credit, credit, credit)).toEqual(['ok', 'ok', 'requirement_unmet']);
  expect(await alice.points()).toBe(40);
});

test("of two members who race for the last item one wins, and the other's points are intact", async () => {
  const { alice, member, capsLeft } = await startMall();
  const bob = await member('bobby');
  await bob.play(50);
  const tries = [alice, bob].map(
    (each) => async () => `${await spend(each, 'redeemPoints', CAP)} ${await each.points()}`,
  );
  expect(await race(...tries)).toEqual(['ok 60', 'sold_out 100']);
  expect(await capsLeft()).toBe(0);
});

test('a rejected redemption returns its points and stock once, and the member is told why', async () => {
  const { alice, decide, capsLeft } = await startMall();
  const { id } = (await alice.paying('redeemPoints', CAP)).value;
  const reject = () => decide(id, 'reject', 'We cannot post there');
  expect(await race(reject, reject)).toEqual(['already_decided', 'ok']);
  expect([await alice.points(), await capsLeft()]).toEqual([100, 1]);
  expect((await alice.read('pointEntries')).content.map(({ points }) => points)).toEqual([40, -40, 100]);
  expect((await alice.read('messages')).content).toMatchObject([
    { title: 'Cap', text: expect.stringContaining('We cannot post there') },
  ]);
  expect(await spend(alice, 'redeemPoints', CAP)).toBe('ok');
});

test('points that a rollback takes back cannot be spent, nor their redemption approved', async () => {
  const { alice, admin, bet, decide, runJobs } = await startMall();
  const { id } = (await alice.paying('redeemPoints', { itemId: 'credit' })).value;
  await bet.rollBack();
  expect(await spend(alice, 'convertPoints', { points: 20 })).toBe('rewards_updating');
  expect(await decide(id, 'approve')).toBe('rewards_updating');
  await runJobs();
  expect(await alice.points()).toBe(-30);
  expect((await admin.call('redemptionQueue')).value).toMatchObject([{ overdrawn: true }]);
  expect([await decide(id, 'approve'), await decide(id, 'reject', 'Void')]).toEqual([
    'points_overdrawn',
    'ok',
  ]);
  expect([await alice.points(), await alice.money()]).toEqual([0, '100.00 0.00']);
});
