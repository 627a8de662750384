import { expect, test } from 'vitest';
import { ENDPOINTS } from '@/shared/app/definitions';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { PAYMENT_PASSWORD } from '../support/money';
import { DAY_MS, flat, startTeam } from '../support/teams';
import { brand, PASSWORD, visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

/** Nora plays on Malta's 15th, and all three members on the 16th. */
async function startWithPlay() {
  const server = await startTeam();
  const { nora, sam, alice, player, play, pass } = server;
  await play(nora, 100, 40);
  await player.call('completeDeposit', { id: (await nora.call('deposit', { amount: '50' })).value.id });
  await pass('2027-01-16T00:00+01:00');
  await play(nora, 10);
  await play(nora, 20);
  await play(sam, 5, 500);
  await (
    await play(alice, 70)
  )();
  await sam.bePaid('30');
  await server.runJobs();
  return server;
}

const rows = async (agent, name, query, ...columns) =>
  (await agent.call(name, query)).value.content.map((row) =>
    [row.member?.account ?? row.day.day, ...columns.map((column) => row[column])].join(' '),
  );

test("the overview adds up a team at any depth, by the brand's days", async () => {
  const { agent, north } = await startWithPlay();
  const overview = async (query, as = agent) => (await as.call('teamOverview', query)).value;
  const week = await overview({ preset: 'last7Days' });
  expect(week).toMatchObject({
    ...{ from: '2027-01-10', to: '2027-01-16', members: 5, agents: 2 },
    totals: {
      joined: 5,
      bets: 4,
      validBet: '135.00',
      netLoss: '-405.00',
      deposits: '50.00',
      withdrawals: '30.00',
    },
  });
  expect(week.days.slice(-2)).toMatchObject([
    { players: 1, joined: 5, validBet: '100.00' },
    { players: 2, validBet: '35.00' },
  ]);
  expect(await overview({ preset: 'today', memberId: north.id })).toMatchObject({
    ...{
      path: [{ account: 'agent' }, { account: 'north' }],
      members: 1,
      totals: { joined: 0, validBet: '30.00' },
    },
  });
  expect((await overview({}, north)).path).toMatchObject([{ account: 'north' }]);
  const presets = ['yesterday', 'thisMonth', 'lastMonth'].map(async (preset) =>
    (({ from, to }) => `${from} ${to}`)(await overview({ preset })),
  );
  expect(await Promise.all(presets)).toEqual([
    '2027-01-15 2027-01-15',
    '2027-01-01 2027-01-16',
    '2026-12-01 2026-12-31',
  ]);
});

test('tables filter, sort, page, add up and drill down', async () => {
  const { agent, north } = await startWithPlay();
  expect(await rows(agent, 'downline', { sort: 'member' }, 'teamSize', 'balance')).toEqual([
    'alice 0 100.00',
    'north 1 0.00',
    'south 1 0.00',
  ]);
  expect(await rows(agent, 'downline', { search: 'NOR', sort: '-member' }, 'upline')).toEqual([
    'north agent',
    'nora north',
  ]);
  expect(await rows(agent, 'downline', { role: 'member' })).toEqual(['alice']);
  expect(
    await rows(agent, 'teamBets', { sort: 'stake', pageSize: 2, pageNum: 2 }, 'stake', 'result'),
  ).toEqual(['nora 20.00 -20.00', 'alice 70.00 0.00']);
  expect((await agent.call('teamBets', { pageSize: 1 })).value).toMatchObject({
    total: 5,
    totals: { stake: '135.00', result: '405.00' },
  });
  expect(await rows(agent, 'teamBets', { memberId: north.id, preset: 'yesterday' }, 'stake')).toEqual([
    'nora 100.00',
  ]);
  expect(await rows(agent, 'teamBets', { status: 'rolledBack' })).toEqual(['alice']);
  expect(await rows(agent, 'teamProfit', {}, 'deposits', 'netLoss')).toEqual([
    'north 50.00 90.00',
    'south 0.00 -495.00',
    'alice 0.00 0.00',
  ]);
  expect(await rows(agent, 'teamProfit', { memberId: north.id }, 'validBet')).toEqual([
    'nora 130.00',
    'north 0.00',
  ]);
  expect((await agent.call('teamProfit', { search: 'nor' })).value.totals.validBet).toBe('130.00');
  expect(await rows(agent, 'teamRevenue', {}, 'players', 'netLoss')).toEqual([
    '2027-01-16 2 -465.00',
    '2027-01-15 1 60.00',
  ]);
  expect(await rows(agent, 'teamTransactions', {}, 'amount')).toEqual(['sam -30.00', 'nora 50.00']);
  expect(await rows(agent, 'teamTransactions', { kind: 'deposit' })).toEqual(['nora']);
  expect(await agent.outcome('teamBets', { sort: 'stake; select 1' })).toBe('invalid_field');
});

test("a table's CSV has every page, and names stay text", async () => {
  const { agent, add, play, runJobs } = await startTeam();
  await play(await add('=1+1', 'agent'), 10, 2.5);
  await runJobs();
  const { file } = (await agent.call('teamProfit', { csv: true, pageSize: 1 })).value;
  expect(file.csv.trim().split('\r\n')).toEqual([
    'Member,Deposits,Withdrawals,Valid bets,Prizes,Rewards,Net loss,Currency',
    "'=1+1,0.00,0.00,10.00,2.50,0.00,7.50,EUR",
    ...Array(3).fill(expect.stringMatching(/,0.00,EUR$/)),
  ]);
});

test("no agent call reads or pays anyone outside the caller's team", async () => {
  const server = await startWithPlay();
  const { agent, north, south, nora, sam, alice, admin, clock, give, agree, play, pass, add } = server;
  const [deep, cousin] = [await add('deep', 'north', 'agent'), await add('cousin', 'south', 'agent')];
  const others = {};
  for (const kind of CONTRACT_KINDS) {
    others.uplines = await give(kind, flat('9'));
    await agree(agent, north, kind, flat('5'));
    others.siblings = await agree(agent, south, kind, flat('5'));
    others.cousins = (
      await south.call('offerContract', { memberId: cousin.id, kind, tiers: flat('1') })
    ).value;
  }
  const [{ code }] = (await south.call('createLink', { name: 'southern' })).value;
  await pass(clock.now + DAY_MS);
  await Promise.all([nora, sam, alice].map((member) => play(member, 90)));
  await pass(clock.now + DAY_MS);
  await server.edit('other', brand('other'));
  const abroad = await server.join('abroad', { role: 'agent' }, 'other.example');
  const outsiders = [agent, south, sam, alice, cousin, abroad];
  const secrets = new RegExp(
    [...[south, sam, alice, cousin].map(({ id }) => id), 'south|sam|alice|cousin'].join('|'),
  );

  const calls = Object.entries(ENDPOINTS).filter(([, { gate }]) => gate?.audience?.join() === 'agent');
  const valid = {
    amount: '1',
    paymentPassword: PAYMENT_PASSWORD,
    tiers: flat('1'),
    username: 'made',
    role: 'member',
    name: 'mine',
  };
  const inputFor = ({ request: { required = [], properties } }) => ({
    ...Object.fromEntries(required.map((name) => [name, { ...valid, kind: 'dividend' }[name]])),
    ...('paymentPassword' in properties && valid),
  });
  const checked = [];
  for (const [name, endpoint] of calls) {
    const { properties } = endpoint.request;
    const naming = [
      ...('memberId' in properties ? outsiders.map(({ id }) => ({ memberId: id })) : []),
      ...('id' in properties
        ? Object.values(others).flatMap(({ id, version }) =>
            ['accept', 'withdraw', 'requestEnd'].map((move) => ({ id, version, move })),
          )
        : []),
      ...('code' in properties ? [{ code }] : []),
    ];
    for (const input of naming)
      expect(await north.outcome(name, { ...inputFor(endpoint), ...input }), name).toBe('not_found');
    if (!('id' in properties || 'code' in properties)) {
      const own = endpoint.request.required?.includes('memberId')
        ? [{ memberId: deep.id }]
        : [{}, { search: 's' }, { whose: 'team' }, { csv: true }];
      for (const input of own.filter((each) => Object.keys(each).every((key) => key in properties))) {
        const { success, value } = await north.call(name, { ...inputFor(endpoint), ...input });
        expect(success, name).toBe(true);
        expect(JSON.stringify(value).replace(/"(qrCode|password|content)":"[^"]*"/g, ''), name).not.toMatch(
          secrets,
        );
      }
    }
    checked.push(name);
  }
  expect(checked).toEqual(
    expect.arrayContaining(['teamOverview', 'realTimeSalary', 'moveContract', 'transferToDownline']),
  );
  expect((await north.call('teamOverview')).value.totals.validBet).toBe('220.00');
  expect(await deep.money()).toBe('1.00 0.00');
  await admin.call('suspendMember', { memberId: deep.id, suspended: true, reason: 'Under review' });
  expect((await north.paying('transferToDownline', { memberId: deep.id, amount: '1' })).errorCode).toBe(
    'downline_unavailable',
  );
});

test('an account that an agent makes must replace its password and accept the terms', async () => {
  const { agent, stranger, change } = await startWallets();
  const { password } = (await agent.call('createDownline', { username: 'Newagent', role: 'agent' })).value;
  expect(await agent.outcome('createDownline', { username: 'newagent ', role: 'member' })).toBe(
    'username_taken',
  );
  const made = stranger();
  expect((await made.login('newagent', password)).value.userInfo).toMatchObject({
    type: 2,
    forcedChange: 'given',
  });
  expect(await made.outcome('teamOverview')).toBe('password_change_required');
  const chosen = { newPassword: PASSWORD, confirmNewPassword: PASSWORD };
  expect((await made.call('changePassword', chosen)).value.fields).toHaveProperty('termsAccepted');
  await made.call('changePassword', { ...chosen, termsAccepted: true });
  expect((await made.login('newagent')).value.passwordExpired).toBe(false);
  await change({ tenant: { jurisdiction: 'GB' } });
  expect(await agent.outcome('createDownline', { username: 'another', role: 'member' })).toBe(
    'not_available',
  );
});

test('a referral link counts visits and registrations until it expires', async () => {
  const { agent, stranger, clock } = await startWallets();
  const [{ code, url, qrCode }] = (await agent.call('createLink', { name: 'Flyer', days: 1 })).value;
  expect([url, qrCode]).toEqual([
    expect.stringMatching(`/register\\?affiliateCode=${code}$`),
    expect.stringMatching(/^data:image\/svg/),
  ]);
  for (const ip of ['203.0.113.1', '203.0.113.1', '203.0.113.2'])
    await stranger(ip).call('visitLink', { code });
  await stranger().register('early', {
    registerUrl: url.toLowerCase().replace('affiliatecode', 'affiliateCode'),
  });
  clock.now += DAY_MS;
  await stranger().register('toolate', { registerUrl: url });
  expect(await stranger().outcome('checkAffiliate', { code })).toBe('invitation_code_error');
  await agent.login('agent');
  expect((await agent.call('links')).value).toMatchObject([{ open: false, visits: 2, registrations: 1 }]);
  expect(await rows(agent, 'downline', { sort: 'member' })).toEqual(['alice', 'early']);
  const [lasting] = (await agent.call('createLink', { name: 'Poster' })).value;
  expect((await agent.call('closeLink', lasting)).value.map(({ open }) => open)).toEqual([false, false]);
});

test('a notice for agents is shown to them alone', async () => {
  const { agent, player, edit } = await startWallets();
  const notices = [
    { title: 'For all', content: 'a' },
    { title: 'For agents', content: 'b', forAgents: true },
  ];
  await edit('demo', { 'content/announcements.json': notices });
  expect((await player.call('announcements')).value.notices).toMatchObject([{ title: 'For all' }]);
  expect((await agent.call('agentNotices')).value[0].title).toBe('For agents');
});

test('the sample team fills every page through the ledger, once, and wins nothing in public', async () => {
  const server = await startWallets({ operations: { agents: { sampleTeam: true } } });
  for (let run = 0; run < 11; run++) await server.runJobs();
  const top = visitor(server);
  await top.login('demoagent', DEMO_PASSWORD);
  const overview = (await top.call('teamOverview')).value;
  expect(overview.days.filter(({ bets }) => bets > 0)).toHaveLength(30);
  for (const name of [
    'downline',
    'teamBets',
    'teamProfit',
    'teamRevenue',
    'teamTransactions',
    'contracts',
    'income',
    ...CONTRACT_KINDS,
  ])
    expect((await top.call(name)).value.total, name).toBeGreaterThan(0);
  expect((await top.call('rankList')).value.winners).toEqual([]);
  await (await server.anotherNode()).runJobs();
  expect((await top.call('teamOverview')).value).toEqual(overview);
});
