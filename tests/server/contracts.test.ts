import { expect, test } from 'vitest';
import { flat, startTeam } from '../support/teams';

const offer = (upline, holder, tiers, kind = 'dividend') =>
  upline.call('offerContract', { memberId: holder.id, kind, tiers });

const own = async (agent) => (await agent.call('ownContracts')).value;

const story = ({ history }) => history.map(({ news, by, name }) => `${name ?? by} ${news}`);

test("an offer has its upline's period, starts with the next one, and keeps a history", async () => {
  const { agent, north, give, move } = await startTeam();
  await give('dividend', flat('30'), 'weekly');
  const offered = (await offer(agent, north, [{ from: '٥', activeMembers: 2, rate: '12.50' }])).value;
  expect(offered).toMatchObject({
    ...{ status: 'offered', period: 'weekly', tiers: [{ from: '5.00', activeMembers: 2, rate: '12.5' }] },
    startsStr: expect.stringMatching(/^Jan 18, 2027, 12:00.AM$/),
  });
  expect(await north.outcome('dividend')).toBe('not_available');
  const active = (await move(north, offered, 'accept')).value;
  expect(await north.outcome('dividend')).toBe('ok');
  expect((await north.call('funds')).value).toMatchObject({ divtypereq: 1, dailysalreqtype: 0 });

  const asked = (await move(agent, active, 'requestEnd')).value;
  const kept = (await move(north, asked, 'reject')).value;
  const askedAgain = (await move(agent, kept, 'requestEnd')).value;
  expect(await north.outcome('dividend')).toBe('ok');
  expect(story((await move(north, askedAgain, 'accept')).value)).toEqual([
    ...[
      'agent offered',
      'north active',
      'agent endRequested',
      'north endRejected',
      'agent endRequested',
      'north ended',
    ],
  ]);
  expect([await north.outcome('dividend'), await north.outcome('income')]).toEqual(['not_available', 'ok']);
  expect((await north.call('contracts', { whose: 'past' })).value.content).toMatchObject([
    { status: 'ended' },
  ]);
});

test('an offer that the rules do not allow is refused by name', async () => {
  const { agent, north, nora, alice, add, give } = await startTeam();
  const deep = await add('deep', 'north', 'agent');
  const refusal = async (...args) => (await offer(...args)).errorCode;
  expect(await refusal(agent, north, flat('10'))).toBe('no_own_contract');
  await give('dividend', [...flat('20'), { from: '1000', activeMembers: 9, rate: '30' }]);
  expect(await refusal(agent, north, flat('20.0001'))).toBe('rate_above_own');
  expect(await refusal(agent, north, flat('20'))).toBeUndefined();
  for (const other of [alice, nora, deep])
    expect(await refusal(agent, other, flat('1'))).toBe('not_direct_agent');
  for (const tiers of [[], flat('0'), flat('101'), flat('1,5'), [{ ...flat('1')[0], from: '0.001' }]])
    expect(await refusal(agent, north, tiers), JSON.stringify(tiers)).toBe('invalid_field');
});

const tier = (from, activeMembers, rate) => ({ from, activeMembers, rate });

const RISING = [tier('0', 1, '0.1'), tier('1000000', 50, '2')];

test('no tier of an offer pays more than the upline gets at that base and number of active members', async () => {
  const { agent, north, give } = await startTeam();
  await give('dailyWage', RISING);
  for (const [tiers, refused] of [
    [[tier('0', 1, '2')], { tier: 0, uplineRate: '0.1' }],
    [[tier('0', 1, '0.1'), tier('999999.99', 50, '2')], { tier: 1, uplineRate: '0.1' }],
    [[tier('1000000', 49, '0.2')], { tier: 0, uplineRate: '0.1' }],
    [[tier('0', 0, '0.1')], { tier: 0, uplineRate: '0' }],
  ]) {
    expect(await offer(agent, north, tiers, 'dailyWage')).toMatchObject({
      errorCode: 'rate_above_own',
      value: refused,
    });
  }
  for (const tiers of [RISING, [tier('2000000', 60, '2'), tier('5', 1, '0.05')]])
    expect((await offer(agent, north, tiers, 'dailyWage')).success).toBe(true);
});

test('terms that raise a threshold warn of the contracts that would then pay more, as a lower rate does', async () => {
  const { admin, agent, north, add, give, agree, move } = await startTeam();
  const deep = await add('deep', 'north', 'agent');
  await give('dailyWage', flat('2'));
  const norths = await agree(agent, north, 'dailyWage', flat('2'));
  const deeps = await agree(north, deep, 'dailyWage', [tier('0', 1, '1'), tier('1000000', 50, '2')]);
  const rising = (await offer(agent, north, RISING, 'dailyWage')).value;
  expect(await move(north, rising, 'accept')).toMatchObject({
    errorCode: 'higher_rate_downline',
    value: { wouldEnd: [{ id: deeps.id, rate: '1' }] },
  });
  const giving = (more) =>
    admin.call('giveContract', {
      memberId: agent.id,
      kind: 'dailyWage',
      period: 'daily',
      tiers: RISING,
      ...more,
    });
  expect(await giving()).toMatchObject({
    errorCode: 'downline_rate_higher',
    value: { wouldEnd: [norths.id] },
  });
  // Agreeing covers only those that were listed.
  expect((await giving({ agreedToEnd: [deeps.id] })).errorCode).toBe('downline_rate_higher');
  expect((await giving({ agreedToEnd: [norths.id] })).success).toBe(true);
  expect((await own(deep)).length).toBe(0);
});

test("an earlier offer that pays more than its upline's tiers cannot be accepted, and staff see such contracts", async () => {
  const { admin, agent, north, south, db, give, agree, move } = await startTeam();
  const { id } = await give('dailyWage', flat('2'));
  const held = await agree(agent, north, 'dailyWage', flat('2', 1));
  const offered = (await offer(agent, south, flat('2', 1), 'dailyWage')).value;
  const listed = async () => (await admin.call('contractsAboveUpline')).value.content;
  expect(await listed()).toEqual([]);
  // As a release that compared only the top rates could leave them.
  await db.execute(`update contracts set tiers = '${JSON.stringify(RISING)}' where id = '${id}'`);
  expect((await move(south, offered, 'accept')).errorCode).toBe('offer_above_upline');
  expect(await listed()).toMatchObject([
    {
      id: held.id,
      holder: { account: 'north' },
      upline: { account: 'agent' },
      tier: { rate: '2' },
      uplineRate: '0.1',
    },
  ]);
  await agree(agent, north, 'dailyWage', RISING);
  expect(await listed()).toEqual([]);
});

test("staff's stale page neither ends a contract that was an offer, nor replaces one that it did not show", async () => {
  const { admin, agent, north, give, move } = await startTeam();
  const given = await give('dailyWage', flat('2'));
  const offered = (await offer(agent, north, flat('1'), 'dailyWage')).value;
  const { id, version } = (await move(north, offered, 'accept')).value;
  const ending = (shown) => admin.outcome('endContract', { id, version: shown, reason: 'Withdrawn' });
  expect([await ending(offered.version), await ending(version)]).toEqual(['contract_changed', 'ok']);
  const giving = (replaces) =>
    admin.outcome('giveContract', {
      memberId: agent.id,
      kind: 'dailyWage',
      period: 'daily',
      tiers: flat('3'),
      replaces,
    });
  expect([await giving([]), await giving([given.id]), await giving([given.id])]).toEqual([
    'contract_changed',
    'ok',
    'contract_changed',
  ]);
});

test('an answer to a request that has changed, or by the wrong party, is refused', async () => {
  const { agent, north, give, move } = await startTeam();
  await give('dividend', flat('30'));
  const outcome = async (...args) => (await move(...args)).errorCode;
  const [first, second] = [
    (await offer(agent, north, flat('20'))).value,
    (await offer(agent, north, flat('2'))).value,
  ];
  expect(await outcome(north, first, 'accept')).toBe('contract_changed');
  expect([await outcome(agent, second, 'accept'), await outcome(north, second, 'withdraw')]).toEqual(
    Array(2).fill('contract_changed'),
  );

  const active = (await move(north, second, 'accept')).value;
  const asked = (await move(agent, active, 'requestEnd')).value;
  // A second press of Accept on the offer must not agree to its end.
  expect(await outcome(north, second, 'accept')).toBe('contract_changed');
  const raced = await Promise.all([outcome(north, asked, 'accept'), outcome(agent, asked, 'withdraw')]);
  expect(raced.sort()).toEqual(['contract_changed', undefined]);
});

test("a rate below a downline's needs agreement, and then ends the contracts below", async () => {
  const { agent, north, add, give, agree, move } = await startTeam();
  const [high, low, open, under] = [
    ...[
      await add('high', 'north', 'agent'),
      await add('low', 'north', 'agent'),
      await add('open', 'north', 'agent'),
    ],
    await add('under', 'high', 'agent'),
  ];
  await give('dividend', flat('30'));
  await agree(agent, north, 'dividend', flat('25'));
  const highs = await agree(north, high, 'dividend', flat('20'));
  await agree(north, low, 'dividend', flat('10'));
  await agree(high, under, 'dividend', flat('5'));
  await offer(north, open, flat('11'));

  const lower = (await offer(agent, north, flat('10'))).value;
  expect(lower.wouldEnd).toEqual([]);
  const wouldEnd = [{ id: highs.id, account: 'high', rate: '20' }];
  expect((await own(north)).at(-1).wouldEnd).toEqual(wouldEnd);
  expect(await move(north, lower, 'accept')).toMatchObject({
    errorCode: 'higher_rate_downline',
    value: { wouldEnd },
  });
  expect(await own(high)).toHaveLength(1);
  await move(north, lower, 'accept', { agreedToEnd: [highs.id] });
  const held = await Promise.all([north, high, low, open, under].map(own));
  expect(held.map((contracts) => contracts.map(({ tiers }) => tiers[0].rate))).toEqual([
    ['10'],
    [],
    ['10'],
    [],
    [],
  ]);
  expect(story((await high.call('contracts', { whose: 'past' })).value.content[0]).at(-1)).toBe(
    'rules ended',
  );
});

test("staff create top agents, give and change their contracts, and end anyone's", async () => {
  const { admin, agent, north, south, give, agree, stranger } = await startTeam();
  const made = (await admin.call('createTopAgent', { username: 'newtop' })).value;
  expect((await stranger().login('newtop', made.password)).value.userInfo).toMatchObject({
    type: 1,
    forcedChange: 'given',
  });
  const giving = (more) =>
    admin.outcome('giveContract', {
      memberId: agent.id,
      kind: 'dividend',
      period: 'monthly',
      tiers: flat('9'),
      ...more,
    });
  expect([await giving({ memberId: north.id }), await giving({ period: 'hourly' })]).toEqual([
    'not_top_agent',
    'invalid_field',
  ]);
  await give('dividend', flat('30'), 'monthly');
  await agree(agent, north, 'dividend', flat('10'));
  await agree(agent, south, 'dividend', flat('5'));
  expect([await giving({ period: 'daily' }), await giving()]).toEqual([
    'period_differs',
    'downline_rate_higher',
  ]);
  expect(await giving({ endHigherRates: true })).toBe('ok');
  expect([(await own(north)).length, (await own(south)).length]).toEqual([0, 1]);
  expect((await admin.call('topAgents')).value.content).toMatchObject([
    { account: 'agent', teamSize: 5, kinds: ['dividend'] },
    { account: 'newtop', teamSize: 0, kinds: [] },
  ]);

  await admin.call('endContract', { id: (await own(agent))[0].id, reason: 'Licence lapsed' });
  expect([await own(agent), await own(south)]).toEqual([[], []]);
  // The monthly one never began, so the next one need not wait for it.
  expect((await give('dividend', flat('9'), 'weekly')).startsStr).toMatch(/^Jan 18, 2027/);
  expect(JSON.stringify((await admin.call('auditLog')).value)).not.toContain(made.password);
});

test("a kind's flag hides its contracts and refuses its calls", async () => {
  const { agent, north, hub, give, move, change } = await startTeam();
  await give('dailyWage', flat('1'));
  const offered = (await offer(agent, north, flat('1'), 'dailyWage')).value;
  await change({ flags: { DAILYSAL3: 0 }, operations: { aggregator: hub.settings } });
  expect([await own(agent), (await agent.call('contracts')).value.content]).toEqual([[], []]);
  const refused = [
    await agent.call('dailyWage'),
    await offer(agent, north, flat('1'), 'dailyWage'),
    await move(north, offered, 'accept'),
  ];
  expect(refused.map(({ errorCode }) => errorCode)).toEqual(Array(3).fill('not_available'));
  await change({ flags: { AGENTPOLICY3: 0 } });
  expect((await agent.call('funds')).value).not.toHaveProperty('divtypereq');
  expect(await agent.outcome('teamOverview')).toBe('ok');
});

test.each([
  [0, 403],
  [1, 200],
  [2, 200],
  [4, 403],
  [41, 200],
  [42, 200],
])('member type %i gets %i from the agent centre', async (type, status) => {
  const { db, alice } = await startTeam();
  await db.execute(`update members set type = ${type} where account = 'alice'`);
  expect((await alice.call('teamOverview')).status).toBe(status);
});
