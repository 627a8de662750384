import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SERVER_FEATURES } from '@/server/app/features';
import { TASKS } from '@/server/app/tasks';
import { auditSentencesOf } from '@/server/platform/audit-sentences';
import { createDispatch } from '@/server/platform/http/dispatch';
import { ENDPOINTS } from '@/shared/app/definitions';
import { rowsOf } from '../support/database';
import { startWallets } from '../support/wallets';

const unmarked = (text) => text.replace(/[\u2068\u2069]/g, '');

async function start(settings) {
  const server = await startWallets(settings);
  const page = async (filter) => (await server.admin.call('auditLog', filter)).value;
  const sentences = async (filter) => (await page(filter)).content.map(({ summary }) => unmarked(summary));
  return Object.assign(server, { page, sentences });
}

test('what staff do reads as sentences, with its member, amount and reason', async () => {
  const { admin, alice, agent, page, sentences } = await start({ flags: { AGENTPOLICY3: 1, DAILYSAL3: 1 } });
  const tiers = [
    { from: '0', activeMembers: 0, rate: '1' },
    { from: '5000', activeMembers: 3, rate: '1.5' },
  ];
  const { id } = (await alice.withdraw('40')).value;
  await admin.call('giveContract', { memberId: agent.id, kind: 'dailyWage', period: 'daily', tiers });
  await admin.call('claimWithdrawal', { id, claim: true });
  await admin.call('decideWithdrawal', { id, decision: 'pay' });
  await admin.call('sendMessage', { to: 'member', account: 'ALICE', title: 'Paid', text: 'It is sent.' });
  await admin.call('imposeExclusion', { memberId: alice.id, kind: 'imposed', months: 6, reason: 'Harm' });
  await admin.call('adjustBalance', { memberId: alice.id, direction: 'debit', amount: '5', reason: 'Twice' });
  expect((await sentences()).reverse()).toEqual([
    'demoadmin signed in.',
    'demoadmin gave agent a contract for daily wage, settled every day: 1% from €0.00; 1.5% from €5,000.00 with 3 active members.',
    "demoadmin started paying alice's withdrawal of €40.00.",
    "demoadmin marked alice's withdrawal of €40.00 as paid.",
    'demoadmin sent the message “Paid” to alice.',
    'demoadmin excluded alice for 6 months.',
    "demoadmin took €5.00 from alice's balance.",
  ]);
  expect((await page()).content.slice(0, 3).map(({ note }) => note)).toEqual([
    'Reason: Twice',
    'Reason: Harm',
    '“It is sent.”',
  ]);
});

test('the lines of release 0.1.0 read as sentences too', async () => {
  const { db, sentences } = await start();
  const dump = readFileSync(new URL('../releases/0.1.0/database.sql', import.meta.url), 'utf8');
  // Their positions are put past any that this worker's earlier tests have used.
  for (const [insert] of dump.matchAll(/^INSERT INTO public\.audit_events .*/gm))
    await rowsOf(db, insert.replace(/'plain', (\d)/, "'demo', 100000000$1"));
  expect((await sentences()).slice(0, 3)).toEqual([
    'demoadmin gave a rehearsal member a contract for daily wage, settled every day: 1% from €0.00.',
    "demoadmin marked a rehearsal member's withdrawal of €20.00 as paid.",
    'demoadmin signed in.',
  ]);
});

/** Inputs with only what is required, one for each choice that the call has. */
function leastInputs({ properties, required = [] }) {
  const valuesOf = (schema) => {
    if (schema.enum) return schema.enum;
    if (schema.type === 'array') return leastInputs(schema.items).map((item) => [item]);
    return { boolean: [true, false], integer: [1], string: ['7'] }[schema.type];
  };
  return required.reduce(
    (inputs, name) =>
      inputs.flatMap((input) => valuesOf(properties[name]).map((value) => ({ ...input, [name]: value }))),
    [{}],
  );
}

test('every action has a whole sentence, whichever choice was made and however little was stored', () => {
  const described = auditSentencesOf(SERVER_FEATURES);
  const parts = { member: 'alice', hasMember: true, money: (amount) => `€${amount}`, ofAmount: '' };
  const audited = Object.keys(ENDPOINTS).filter((name) => ENDPOINTS[name].audited);
  expect(Object.keys(described)).toEqual(expect.arrayContaining(audited));
  for (const name of audited)
    for (const input of leastInputs(ENDPOINTS[name].request))
      expect(described[name].describe(input, parts), name).not.toMatch(/undefined|object|[a-z][A-Z]|^$/);
});

test('the server does not start with an audited call that has no sentence', () => {
  const features = SERVER_FEATURES.map((feature) => ({
    ...feature,
    auditSentences: feature.auditSentences?.sendMessage ? undefined : feature.auditSentences,
  }));
  expect(() => createDispatch(ENDPOINTS, features)).toThrow(
    /no feature has an audit sentence for .*sendMessage/i,
  );
});

test('the lines of a feature that has been removed are still listed', async () => {
  const { db, alice, page, sentences } = await start();
  await rowsOf(
    db,
    `insert into audit_events (tenant_id, staff, action, member_id, details, ip, created_at) values
       ('demo', 'robin', 'drawRaffle', null, '{}', '', now()),
       ('demo', 'robin', 'payPrize', '${alice.id}', '{"amount": "5", "reason": "First prize"}', '', now())`,
  );
  expect(await sentences({ staff: 'robin' })).toEqual([
    'robin took the action “payPrize” of €5.00 for alice.',
    'robin took the action “drawRaffle”.',
  ]);
  const [newest] = (await page()).content;
  expect(newest).toMatchObject({ action: 'payPrize', note: 'Reason: First prize', member: { id: alice.id } });
  expect(newest.kind).toBeUndefined();
});

test("the log is filtered by staff, member, kind and the brand's days", async () => {
  const { db, admin, alice, agent, clock, signInAdmin, sentences } = await start();
  await admin.call('lookUpMember', { memberId: alice.id });
  await admin.call('suspendMember', { memberId: agent.id, suspended: true, reason: 'A check' });
  // Already the 16th in the brand's time zone.
  clock.now = Date.UTC(2027, 0, 15, 23, 30);
  await TASKS.inviteStaff(db, { tenantId: 'demo', username: 'robin', role: 'finance', nowMs: clock.now });
  await signInAdmin();
  const invited = 'Someone at the command line invited robin as finance staff.';
  const opened = "demoadmin opened alice's page.";
  expect(await sentences({ staff: '(command line)' })).toEqual([invited]);
  expect(await sentences({ member: 'Alice' })).toEqual([opened]);
  expect(await sentences({ member: 'nobody' })).toEqual([]);
  expect(await sentences({ kind: 'accounts' })).toEqual(['demoadmin suspended agent.']);
  expect(await sentences({ from: '2027-01-16' })).toEqual(['demoadmin signed in.', invited]);
  expect(await sentences({ to: '2027-01-15', staff: 'DemoAdmin', kind: 'lookUps' })).toEqual([opened]);
});

test('a filtered log turns to older lines and back', async () => {
  const { db, page } = await start();
  await rowsOf(
    db,
    `insert into audit_events (tenant_id, staff, action, details, ip, created_at)
     select 'demo', case when n % 2 = 0 then 'robin' else 'jordan' end, 'staffLogin', '{}', '', now() from generate_series(1, 120) n`,
  );
  const first = await page({ staff: 'robin' });
  const second = await page({ staff: 'robin', before: first.content.at(-1).position });
  expect(
    [first, second].map(({ content, hasNewer, hasOlder }) => [content.length, hasNewer, hasOlder]),
  ).toEqual([
    [50, false, true],
    [10, true, false],
  ]);
  expect(await page({ staff: 'robin', after: second.content[0].position })).toEqual(first);
});
