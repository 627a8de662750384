import { describe, expect, test } from 'vitest';
import { picture } from '../support/money';
import { DAY_MS, HOUR_MS, promotion, race, startRewards } from '../support/rewards';
import { visitor } from '../support/visitor';

const SIGN_UP = promotion('signUp', { amount: '10', wagering: 3, validDays: 2 });
const MATCH = { percent: 50, minDeposit: '20', maxBonus: '30', wagering: 2 };
const PAID_ONCE = ['nothing_to_claim', 'nothing_to_claim', 'ok'];

const offering = (...promotions) => startRewards({ promotions });
const thrice = (call) => race(call, call, call);

describe('a sign-up bonus', () => {
  test('stays outside the wallet until bets after joining have wagered it, and is paid once', async () => {
    const { alice } = await offering(SIGN_UP);
    await alice.play(50);
    expect([await alice.state('signup'), await alice.claim('signup')]).toEqual(['join', 'nothing_to_claim']);
    expect(await thrice(() => alice.join('signup'))).toEqual(['ok', 'ok', 'ok']);
    await alice.play(29.99);
    const { bonusId: id, ...offer } = await alice.offer('signup');
    expect(offer).toMatchObject({ state: 'process', progress: { done: '29.99', needed: '30.00' } });
    expect(await alice.read('bonuses')).toMatchObject({ locked: '10.00', paid: '0.00', content: [{ id }] });
    expect(await alice.outcome('claimBonus', { id })).toBe('nothing_to_claim');
    expect(await alice.money()).toBe('100.00 0.00');

    await alice.play(0.01);
    expect(await alice.read('rewardCounts')).toEqual({ rewards: 1, missions: 0, vip: 0 });
    const [byOffer, byBonus] = [() => alice.claim('signup'), () => alice.outcome('claimBonus', { id })];
    expect(await race(byOffer, byBonus, byBonus)).toEqual(PAID_ONCE);
    expect([await alice.state('signup'), await alice.join('signup')]).toEqual(['claimed', 'offer_closed']);
    expect(await alice.read('bonuses')).toMatchObject({ locked: '0.00', paid: '10.00' });
    expect(await alice.money()).toBe('110.00 0.00');
  });

  test('without wagering is paid at once, to new members only, and a repeated key gets the same answer', async () => {
    const { alice, member, wait } = await offering(promotion('signUp', { amount: 5, withinDays: 1 }));
    const bob = await member('bobby');
    const claim = () => alice.call('claimOffer', { id: 'signup' }, { 'idempotency-key': 'one' });
    expect([(await claim()).value, (await claim()).value]).toEqual([{ amount: '5.00' }, { amount: '5.00' }]);
    await wait(DAY_MS);
    expect([await bob.state('signup'), await bob.claim('signup')]).toEqual(['close', 'nothing_to_claim']);
    expect([await alice.money(), await bob.money()]).toEqual(['105.00 0.00', '100.00 0.00']);
  });

  test("never ties up the member's own money, and only they can give it up, for good", async () => {
    const { alice, agent } = await offering(SIGN_UP);
    await alice.join('signup');
    const { bonusId: id } = await alice.offer('signup');
    await alice.bePaid('40');
    expect(await agent.outcome('giveUpBonus', { id })).toBe('not_found');
    expect(await alice.outcome('giveUpBonus', { id })).toBe('ok');
    await alice.play(30);
    expect([await alice.state('signup'), await alice.join('signup')]).toEqual(['close', 'offer_closed']);
    expect(await alice.outcome('claimBonus', { id })).toBe('nothing_to_claim');
    await alice.bePaid('60');
    expect(await alice.money()).toBe('0.00 0.00');
  });

  test('expires unless it was wagered in time, and then outlasts even its promotion', async () => {
    const { alice, member, wait, publish } = await offering(SIGN_UP);
    const bob = await member('bobby');
    await Promise.all([alice.join('signup'), bob.join('signup')]);
    await bob.play(30);
    const [{ bonusId: hers }, { bonusId: his }] = [await alice.offer('signup'), await bob.offer('signup')];
    await wait(2 * DAY_MS);
    await alice.play(30);
    expect(await alice.read('bonuses')).toMatchObject({ locked: '0.00', content: [{ state: 'close' }] });
    await publish({ promotions: [] });
    expect(await alice.outcome('claimBonus', { id: hers })).toBe('nothing_to_claim');
    expect(await alice.outcome('claimBonus', { id: his })).toBe('not_found');
    expect(await bob.outcome('claimBonus', { id: his })).toBe('ok');
    expect([await alice.money(), await bob.money()]).toEqual(['100.00 0.00', '110.00 0.00']);
  });
});

describe('a deposit match', () => {
  test('takes the first large enough deposit after joining, on the terms of that moment', async () => {
    const { alice, publish } = await offering(promotion('depositMatch', MATCH));
    await alice.deposit('50');
    await alice.join('depositmatch');
    await publish({ promotions: [promotion('depositMatch', { ...MATCH, percent: 10, wagering: 50 })] });
    await alice.deposit('19.99');
    expect(await alice.state('depositmatch')).toBe('joined');
    await alice.deposit('25.01');
    await alice.deposit('40');
    expect(await alice.offer('depositmatch')).toMatchObject({
      state: 'process',
      prize: { amount: '12.50' },
      progress: { done: '0.00', needed: '25.00' },
    });
    await alice.play(25);
    expect(await thrice(() => alice.claim('depositmatch'))).toEqual(PAID_ONCE);
    expect([await alice.join('depositmatch'), await alice.money()]).toEqual(['offer_closed', '247.50 0.00']);
  });

  test('is kept if a stale page leaves it once it has started, or gives it up once it is wagered', async () => {
    const { alice, admin, runJobs } = await offering(promotion('depositMatch', MATCH));
    await alice.join('depositmatch');
    const { bonusId: id } = await alice.offer('depositmatch');
    const deposit = await alice.read('deposit', { amount: '100', method: 'bank' });
    await admin.call('decideDeposit', { id: deposit.id, decision: 'confirm' });
    expect(await alice.outcome('leaveOffer', { id })).toBe('rewards_updating');
    await runJobs();
    expect(await alice.outcome('leaveOffer', { id })).toBe('offer_changed');
    await alice.play(60);
    expect(await alice.outcome('giveUpBonus', { id })).toBe('offer_changed');
    expect(await alice.read('claimBonus', { id })).toEqual({ amount: '30.00' });
  });

  test('is not joined on other terms than were shown', async () => {
    const { alice, publish } = await offering(promotion('depositMatch', MATCH));
    const joining = ({ version }) => alice.outcome('joinOffer', { id: 'depositmatch', version });
    const shown = await alice.offer('depositmatch');
    await publish({ promotions: [promotion('depositMatch', { ...MATCH, wagering: 9 })] });
    expect([await joining(shown), await joining(await alice.offer('depositmatch'))]).toEqual([
      'offer_changed',
      'ok',
    ]);
  });

  test('is capped, can be left before the deposit, and comes again with its period', async () => {
    const { alice, wait } = await offering(
      promotion('depositMatch', { ...MATCH, wagering: 0, period: 'daily' }),
    );
    await alice.join('depositmatch');
    await alice.call('leaveOffer', { id: (await alice.offer('depositmatch')).bonusId });
    expect(await alice.join('depositmatch')).toBe('ok');
    await alice.deposit('100');
    expect(await alice.read('claimOffer', { id: 'depositmatch' })).toEqual({ amount: '30.00' });
    expect(await alice.join('depositmatch')).toBe('offer_closed');
    await wait(DAY_MS);
    expect([await alice.join('depositmatch'), await alice.money()]).toEqual(['ok', '230.00 0.00']);
  });

  test('lapses at its end, and can be joined again if that is put back', async () => {
    const until = (endsAt) => promotion('depositMatch', MATCH, { endsAt });
    const { alice, wait, publish } = await offering(until('2027-01-16'));
    await alice.join('depositmatch');
    await wait(DAY_MS);
    await alice.deposit('20');
    expect(await alice.read('bonuses')).toMatchObject({ locked: '0.00', content: [{ state: 'close' }] });
    await publish({ promotions: [until('2027-02-01')] });
    expect([await alice.state('depositmatch'), await alice.join('depositmatch')]).toEqual(['join', 'ok']);
    await alice.deposit('20');
    expect(await alice.read('bonuses')).toMatchObject({ locked: '10.00', content: [{ state: 'process' }] });
  });
});

test("check-in follows the brand's days, and starts again after the last or a missed one", async () => {
  const { alice, wait } = await offering(promotion('checkIn', { days: [1, '2.50', { amount: 4 }] }));
  const checkInAfter = async (ms) => {
    await wait(ms);
    const { value, errorCode } = await alice.call('claimOffer', { id: 'checkin' });
    return errorCode ?? value.amount;
  };
  expect(await thrice(() => alice.claim('checkin'))).toEqual(PAID_ONCE);
  expect(await alice.offer('checkin')).toMatchObject({ state: 'claimed', streak: { done: 1 } });
  expect(await checkInAfter(11 * HOUR_MS - 1)).toBe('nothing_to_claim');
  expect(await checkInAfter(1)).toBe('2.50');
  expect(await checkInAfter(2 * DAY_MS - 1)).toBe('4.00');
  expect(await checkInAfter(1)).toBe('1.00');
  expect(await checkInAfter(2 * DAY_MS)).toBe('1.00');
  expect(await alice.money()).toBe('109.50 0.00');
});

test("a rebate is each kind of game's rate on settled bets while it runs, and keeps what is below a cent", async () => {
  const { alice, game, runJobs, wait } = await offering(promotion('rebate', {}, { endsAt: '2027-01-16' }));
  await game.bet('open', 10);
  await runJobs();
  expect(await alice.state('rebate')).toBe('joined');
  await alice.play(50);
  await alice.play(51, 'wheel');
  expect(await thrice(() => alice.claim('rebate'))).toEqual(PAID_ONCE);
  expect(await alice.money()).toBe('91.00 0.00');
  await alice.play(1);
  await wait(DAY_MS);
  await alice.play(50);
  expect(await alice.read('claimOffer', { id: 'rebate' })).toEqual({ amount: '0.02' });
  expect([await alice.state('rebate'), await alice.money()]).toEqual([undefined, '91.02 0.00']);
});

describe('an activity', () => {
  const ZALO = promotion('activity', { amount: '10', maxTotal: '13' });

  test('takes 5 to 140 characters as people count them, and up to three real images', async () => {
    const { alice, admin } = await offering(ZALO, SIGN_UP);
    const image = await picture().toBuffer();
    expect([
      await alice.enter('activity', ' abcd '),
      await alice.enter('activity', 'x'.repeat(141)),
      await alice.enter('activity', 'Shared it', Array(4).fill(image)),
      await alice.enter('activity', 'Shared it', [Buffer.from('<svg/>')]),
      await alice.enter('signup', 'Shared it'),
    ]).toEqual(['invalid_input', 'invalid_input', 'image_count', 'image_unreadable', 'offer_closed']);
    const comment = 'ệ'.normalize('NFD').repeat(20) + '👍🏽'.repeat(120);
    expect(await alice.enter('activity', comment, Array(3).fill(image))).toBe('ok');
    const [entry, ...others] = (await admin.call('claimQueue')).value;
    expect([entry.comment, entry.imageIds.length, others]).toEqual([comment.normalize(), 3, []]);
  });

  test('pays what staff approve, once, and no more than its caps', async () => {
    const { alice, admin } = await offering(ZALO);
    const enter = () => alice.enter('activity', 'Shared it on Zalo');
    const waiting = async () => (await admin.call('claimQueue')).value[0];
    const decide = ({ id }, decision, more) => admin.outcome('decideClaim', { id, decision, ...more });

    expect(await thrice(enter)).toEqual(['entry_waiting', 'entry_waiting', 'ok']);
    expect([await alice.state('activity'), await alice.claim('activity')]).toEqual([
      'applying',
      'nothing_to_claim',
    ]);
    expect(await decide(await waiting(), 'reject', { reason: 'No picture' })).toBe('ok');
    expect(await alice.offer('activity')).toMatchObject({ state: 'rejected', note: 'No picture' });

    await enter();
    const second = await waiting();
    expect(await decide(second, 'approve', { amount: '10.01' })).toBe('above_the_cap');
    expect(await thrice(() => decide(second, 'approve', { amount: '8' }))).toEqual([
      'already_decided',
      'already_decided',
      'ok',
    ]);
    await enter();
    expect(await waiting()).toMatchObject({ amount: '5.00', member: { account: 'alice' } });
    await decide(await waiting(), 'approve');
    expect([await alice.state('activity'), await enter()]).toEqual(['issued', 'offer_closed']);
    expect(await alice.read('unreadCount')).toEqual({ messages: 3 });
    expect(await alice.money()).toBe('113.00 0.00');
  });
});

describe('a referral', () => {
  const REFERRAL = promotion('referral', { amount: 7, friendDeposit: 20, friendValidBet: 10, maxFriends: 2 });

  async function invite(server, username) {
    const friend = server.equip(visitor(server), username);
    await friend.register(username, { referralCode: (await server.alice.read('referrals')).code });
    friend.id = (await friend.login(username)).value.userInfo.id;
    await friend.deposit('20');
    return friend;
  }

  test('pays for each friend who has deposited and played, up to its limit', async () => {
    const server = await offering(REFERRAL);
    const { alice } = server;
    const bob = await invite(server, 'bobby');
    await bob.play(9);
    expect(await alice.read('referrals')).toMatchObject({
      offer: { state: 'joined' },
      friends: [{ account: 'b***', qualified: false }],
    });
    await bob.play(1);
    expect(await thrice(() => alice.claim('referral'))).toEqual(PAID_ONCE);
    for (const username of ['carol', 'david']) await (await invite(server, username)).play(10);
    expect(await alice.read('claimOffer', { id: 'referral' })).toEqual({ amount: '7.00' });
    expect([await alice.state('referral'), await alice.money()]).toEqual(['claimed', '114.00 0.00']);
  });

  test("does not pay on a friend's bet that has just been rolled back", async () => {
    const server = await offering(REFERRAL);
    const bet = await (await invite(server, 'bobby')).play(10);
    await bet.rollBack();
    expect(await server.alice.claim('referral')).toBe('rewards_updating');
    await server.runJobs();
    expect(await server.alice.claim('referral')).toBe('nothing_to_claim');
  });
});

test("red envelopes are one a day for those who have played, within bounds, while the day's stock lasts", async () => {
  const terms = { min: '1.00', max: '1.02', perDay: 2, minValidBet: 5 };
  const { alice, member, wait } = await offering(promotion('redEnvelope', terms));
  const everyone = [alice, await member('bobby'), await member('carol')];
  expect(await alice.offer('redenvelope')).toMatchObject({ state: 'process', progress: { needed: '5.00' } });
  for (const each of everyone) await each.play(5);
  const outcomes = await race(...[...everyone, alice].map((each) => () => each.claim('redenvelope')));
  expect(outcomes.filter((outcome) => outcome === 'ok')).toHaveLength(2);
  const standings = everyone.map(
    (each) => async () => `${await each.state('redenvelope')} ${await each.money()}`,
  );
  const opened = expect.stringMatching(/^claimed 101\.0[012] /);
  expect(await race(...standings)).toEqual([opened, opened, 'close 100.00 0.00']);
  await wait(DAY_MS);
  expect(await alice.claim('redenvelope')).toBe('nothing_to_claim');
  await alice.play(5);
  expect(await alice.claim('redenvelope')).toBe('ok');
});

describe('a raffle', () => {
  const TERMS = { validBetPerTicket: 10, maxTickets: 3, prizes: [{ amount: 2, points: 5, weight: 1 }] };

  test('draws once for each ticket, up to its limit, and starts afresh on Monday', async () => {
    const { alice, wait } = await offering(promotion('raffle', TERMS));
    await alice.play(25);
    expect(await thrice(() => alice.claim('raffle'))).toEqual(['nothing_to_claim', 'ok', 'ok']);
    expect((await alice.offer('raffle')).progress).toMatchObject({ done: '5.00', needed: '10.00' });
    await alice.play(50);
    expect(await thrice(() => alice.claim('raffle'))).toEqual(PAID_ONCE);
    await wait(2 * DAY_MS);
    expect(await alice.state('raffle')).toBe('claimed');
    await wait(DAY_MS);
    expect(await alice.offer('raffle')).toMatchObject({ state: 'process', progress: { done: '0.00' } });
    expect(await alice.money()).toBe('106.00 0.00');
  });

  test('gives no tickets for the days before it starts', async () => {
    const { alice, wait } = await offering(promotion('raffle', TERMS, { startsAt: '2027-01-16' }));
    await alice.play(30);
    await wait(DAY_MS);
    await alice.play(10);
    expect(await thrice(() => alice.claim('raffle'))).toEqual(PAID_ONCE);
  });
});

test('missions count their own goal in their own period, and the board ranks those claimed', async () => {
  const { alice, member, wait } = await startRewards({
    missions: [
      { id: 'bets', goal: 'bets', target: 2, minStake: 5, period: 'daily', amount: 1 },
      { id: 'live', goal: 'validBet', target: 20, gameType: 'LIVE', period: 'weekly', amount: 2 },
      { id: 'fund', goal: 'deposit', target: 150, period: 'monthly', amount: 4 },
    ],
  });
  const bob = await member('bobby');
  const progress = async () =>
    (await alice.read('missions')).map((each) => `${each.state} ${each.progress?.done}`);
  await alice.play(1);
  await alice.play(5, 'wheel');
  expect((await progress()).slice(0, 2)).toEqual(['process 1', 'process 5.00']);
  await alice.play(15, 'wheel');
  await alice.deposit('150');
  expect(await alice.read('rewardCounts')).toEqual({ rewards: 0, missions: 3, vip: 0 });
  await bob.play(20, 'wheel');
  expect(await bob.claim('mission.live')).toBe('ok');
  for (const id of ['bets', 'live', 'fund'])
    expect(await thrice(() => alice.claim(`mission.${id}`))).toEqual(PAID_ONCE);
  expect(await bob.read('missionLeaders')).toEqual([
    { rank: 1, account: 'a***', missions: 3, isYou: false },
    { rank: 2, account: 'b***', missions: 1, isYou: true },
  ]);
  await wait(3 * DAY_MS);
  expect(await progress()).toEqual(['process 0', 'process 0.00', 'claimed undefined']);
  await wait(14 * DAY_MS);
  expect([await alice.read('missionLeaders'), await alice.money()]).toEqual([[], '257.00 0.00']);
});

test('a VIP level pays once when it is reached, and opens the offers that need it', async () => {
  const { alice } = await startRewards({
    vip: [
      { id: 'silver', validBet: 50, amount: 3 },
      { id: 'gold', validBet: 500, amount: 30 },
    ],
    promotions: [promotion('checkIn', { days: [1] }, { vipLevel: 'silver' })],
  });
  await alice.play(49);
  expect([await alice.claim('vip.silver'), await alice.state('checkin')]).toEqual([
    'nothing_to_claim',
    'close',
  ]);
  await alice.play(1);
  expect(await thrice(() => alice.claim('vip.silver'))).toEqual(PAID_ONCE);
  expect(await alice.read('vip')).toMatchObject({
    reached: 1,
    validBet: '50.00',
    levels: [{ state: 'claimed' }, { state: 'process', progress: { done: '50.00', needed: '500.00' } }],
  });
  expect([await alice.claim('checkin'), await alice.money()]).toEqual(['ok', '104.00 0.00']);
});

test("a promotion is secret, announced, running and over by the brand's clock", async () => {
  const schedule = { announcedAt: '2027-01-15 14:00', startsAt: '2027-01-15 15:00', endsAt: '2027-01-16' };
  const { alice, wait } = await offering(promotion('checkIn', { days: [1] }, schedule));
  const after = async (ms) => {
    await wait(ms);
    return [
      (await alice.read('promotions')).length,
      await alice.state('checkin'),
      await alice.claim('checkin'),
    ];
  };
  expect(await after(HOUR_MS - 1)).toEqual([0, undefined, 'offer_closed']);
  expect(await after(HOUR_MS)).toEqual([1, 'comingSoon', 'nothing_to_claim']);
  expect(await after(1)).toEqual([1, 'claim', 'ok']);
  expect(await after(9 * HOUR_MS)).toEqual([0, undefined, 'nothing_to_claim']);
});

test('a rolled-back bet takes back its points, rebate, wagering, mission and VIP progress', async () => {
  const { alice, runJobs } = await startRewards({
    promotions: [SIGN_UP, promotion('rebate')],
    missions: [{ id: 'two', goal: 'bets', target: 2, period: 'daily', amount: 1 }],
    vip: [{ id: 'silver', validBet: 50, amount: 3 }],
    points: { validBetPerPoint: 3 },
  });
  await alice.join('signup');
  await alice.play(10);
  const standing = () =>
    Promise.all(['rewards', 'missions', 'vip', 'points'].map((name) => alice.read(name)));
  const before = await standing();
  const bet = await alice.play(50);
  expect([await alice.points(), await alice.read('rewardCounts')]).toEqual([
    20,
    { rewards: 2, missions: 1, vip: 1 },
  ]);

  await bet.rollBack();
  const claim = () => alice.outcome('claimOffer', { id: 'signup' }, { 'idempotency-key': 'one' });
  expect(await claim()).toBe('rewards_updating');
  await runJobs();
  expect(await claim()).toBe('nothing_to_claim');
  expect(await standing()).toEqual(before);
  expect([await alice.points(), await alice.money()]).toEqual([3, '100.00 0.00']);
});

test('a rebate that was paid on a rolled-back bet comes out of the next', async () => {
  const { alice } = await offering(promotion('rebate'));
  const bet = await alice.play(50);
  await alice.claim('rebate');
  await bet.rollBack();
  await alice.play(75);
  expect(await alice.read('claimOffer', { id: 'rebate' })).toEqual({ amount: '0.30' });
});

describe('gates', () => {
  test('a flag that is off hides its offers and refuses their claims', async () => {
    const flags = { REDENVELOPE3: 0, RAFFLE3: 0, MISSION3: 0, VIP3: 0, PTSYS3: 0 };
    const content = {
      promotions: [
        promotion('redEnvelope', { min: 1, max: 1, perDay: 1 }),
        promotion('raffle', { validBetPerTicket: 1, maxTickets: 1, prizes: [{ amount: 1, weight: 1 }] }),
        promotion('checkIn', { days: [{ points: 5 }] }),
      ],
      missions: [{ id: 'one', goal: 'bets', target: 1, period: 'daily', amount: 1 }],
      vip: [{ id: 'one', validBet: 1, amount: 1 }],
    };
    const { alice } = await startRewards(content, { flags });
    await alice.play(10);
    expect([await alice.read('promotions'), await alice.read('rewards')]).toEqual([[], []]);
    expect(await alice.read('rewardCounts')).toEqual({ rewards: 0, missions: 0, vip: 0 });
    for (const id of ['redenvelope', 'raffle', 'checkin', 'mission.one', 'vip.one'])
      expect((await alice.call('claimOffer', { id })).status, id).toBe(403);
    expect((await alice.call('referrals')).status).toBe(403);
  });

  test('Brazil has no sign-up bonus', async () => {
    const promotions = [SIGN_UP, promotion('rebate')];
    const { alice } = await startRewards({ promotions }, { tenant: { jurisdiction: 'BR' } });
    for (const list of ['promotions', 'rewards'])
      expect(await alice.read(list)).toMatchObject([{ id: 'rebate' }]);
    for (const name of ['joinOffer', 'claimOffer'])
      expect((await alice.call(name, { id: 'signup' })).value.reasons).toMatchObject([
        { kind: 'jurisdiction' },
      ]);
  });

  test('Britain caps wagering at ten times, in the rules and in the terms', async () => {
    const promotions = [promotion('signUp', { amount: 2, wagering: 35 })];
    const { alice } = await startRewards({ promotions }, { tenant: { jurisdiction: 'GB' } });
    await alice.join('signup');
    const { progress, terms } = await alice.offer('signup');
    expect(progress.needed).toBe('20.00');
    expect(terms.join()).toMatch(/\b10\b/);
    expect(terms.join()).not.toMatch(/35/);
  });
});
