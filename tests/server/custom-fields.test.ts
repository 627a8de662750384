import { describe, expect, test } from 'vitest';
import { marqueeHere } from '../support/command-here';
import { rowsOf } from '../support/database';
import { identity, writeFiles, writeTenant } from '../support/folders';
import { loadTenant, problemsOf, tenantsFolder } from '../support/load';
import { PASSWORD, PHONE, startBrand } from '../support/visitor';
import { startWallets } from '../support/wallets';

const CONSENT = {
  id: 'consent',
  type: 'checkbox',
  required: true,
  label: { en: 'I agree', de: 'Ich stimme zu' },
};
const SOURCE = {
  id: 'source',
  type: 'choice',
  label: { en: 'Heard of us by', de: 'Gehört durch' },
  options: ['Radio', { value: 'friend', label: { en: 'A friend', de: 'Freunde' } }],
};
const CUSTOM = [
  SOURCE,
  { id: 'team', label: 'Favourite team', maxLength: 20 },
  { id: 'card', label: 'Club card', acceptedPattern: 'C\\d{4}' },
  { id: 'since', type: 'date', label: 'Fan since' },
  { id: 'constructor', label: 'Favourite constructor' },
  { id: 'old', label: 'Not asked', enabled: false },
  CONSENT,
];
const asking = (custom, more) => ({ register: { custom }, tenant: { languages: ['en', 'de'] }, ...more });
const ANSWERS = { source: 'friend', team: '=1+1 <b>', consent: true };

test('answers are stored in their normal form', async () => {
  const { player } = await startBrand(asking(CUSTOM));
  const custom = {
    team: ' Nguye\u0302\u0303n  ١ ',
    card: 'C١٢３４',
    since: '٢٠٠١-٠٢-٠٣',
    source: null,
    consent: true,
  };
  await player.register('alice', { custom });
  expect((await player.call('profile')).value.custom).toEqual({
    team: 'Nguyễn ١',
    card: 'C1234',
    since: '2001-02-03',
    consent: true,
  });
});

test('a wrong answer is refused under its own label, and makes no account', async () => {
  const { player, members } = await startBrand(asking(CUSTOM));
  for (const [id, value, message] of [
    ['consent', false, 'I agree: Tick this box to continue.'],
    ['consent', undefined, 'I agree: Tick this box to continue.'],
    ['consent', 'false', 'I agree: This is not in the form that we need.'],
    ['source', 'A friend', 'Heard of us by: Choose one of the options.'],
    ['team', 'x'.repeat(21), 'Favourite team: Use 1–20 characters.'],
    ['team', true, 'Favourite team: This is not in the form that we need.'],
    ['team', 'a\0b', 'Favourite team: This is not in the form that we need.'],
    ['team', 'a\ud800', 'Favourite team: This is not in the form that we need.'],
    ['card', 'C123', 'Club card: This is not in the form that we need.'],
    ['since', '2023-02-29', 'Fan since: Enter a real date, such as 1990-12-31.'],
    ['since', '0099-01-01', 'Fan since: Enter a real date, such as 1990-12-31.'],
    ['taem', 'x', 'custom.taem: We do not ask for this.'],
    ['old', 'x', 'custom.old: We do not ask for this.'],
  ]) {
    const reply = await player.register('alice', { custom: { consent: true, [id]: value } });
    expect([reply.message, Object.keys(reply.value.fields)]).toEqual([message, [`custom.${id}`]]);
  }
  for (const custom of [[], 'x', { team: {} }, { team: 5 }])
    expect((await player.register('alice', { custom })).errorCode).toBe('invalid_field');
  expect(await members()).toEqual([]);
});

test('the site gets the fields in its language, and the rules by name stay as they were', async () => {
  const { player } = await startBrand(asking([SOURCE]));
  expect((await player.call('status', {}, { language: 'de' })).value.info.customFields).toMatchObject([
    {
      label: 'Gehört durch',
      required: false,
      options: [{ label: 'Radio' }, { value: 'friend', label: 'Freunde' }],
    },
  ]);
  expect((await player.call('registerRules')).value).not.toHaveProperty('custom');
});

test("a brand changes, drops and adds to its family's fields by id", async () => {
  const directory = writeFiles(tenantsFolder(), { '_group/register.json': { custom: CUSTOM.slice(0, 3) } });
  const custom = [
    { $unset: ['team'] },
    CONSENT,
    { id: 'source', required: true, label: { fr: 'Connu par' } },
    { id: 'card', enabled: false },
  ];
  const folder = writeTenant(directory, 'demo', {
    'tenant.json': identity('demo', { extends: '_group' }),
    'register.json': { custom },
  });
  const { tenant, problems } = await loadTenant(folder);
  expect(problems).toEqual([]);
  expect(tenant.customFields).toMatchObject([
    {
      id: 'source',
      required: true,
      label: { ...SOURCE.label, fr: 'Connu par' },
      options: [{ value: 'Radio' }, { value: 'friend' }],
    },
    { id: 'consent' },
  ]);
});

test('explain says why a field is shown or hidden, and where it is written', async () => {
  const directory = tenantsFolder();
  writeTenant(directory, 'demo', { 'register.json': { custom: CUSTOM } });
  const { stdout } = await marqueeHere(['explain', 'demo', 'field', '--tenants', directory]);
  expect(stdout).toMatch(/^Favourite team field: shown, .*register\.json:\d+/m);
  expect(stdout).toMatch(/^Not asked field: hidden, register\.json does not enable it/m);
});

describe('a required box cannot be left out', () => {
  const secret = { password: PASSWORD, confirmPassword: PASSWORD };
  async function socialTicket(player) {
    const { url } = (await player.call('startSocial', { service: 'google' })).value;
    const state = new URL(url, 'https://x').searchParams.get('state');
    return { ticket: (await player.call('finishSocial', { code: 'ana', state })).value.ticket };
  }

  test.each([
    ['register', () => ({ username: 'alice', ...secret })],
    ['registerMobile', () => ({ ...PHONE, ...secret })],
    ['registerOneClick', () => ({})],
    ['registerSocial', socialTicket],
  ])('of %s', async (call, fill) => {
    const ways = {
      flags: { MOBILENUMREG3: 1, ONECLICKREG3: 1 },
      operations: { google: { provider: 'sandbox' } },
    };
    const { player } = await startBrand(asking(CUSTOM, ways));
    const form = { ...(await fill(player)), termsAccepted: true };
    expect((await player.call(call, form)).value.fields).toEqual({
      'custom.consent': 'Tick this box to continue.',
    });
    await player.call(call, { ...form, custom: ANSWERS });
    expect((await player.call('profile')).value.custom).toEqual(ANSWERS);
  });

  test.each(['its password', "staff's reset link"])(
    'by the holder of an account from an agent, who comes in by %s',
    async (way) => {
      const { agent, admin, stranger } = await startWallets(asking(CUSTOM));
      const { memberId, password } = (
        await agent.call('createDownline', { username: 'given', role: 'member' })
      ).value;
      const holder = stranger();
      if (way === 'its password') await holder.login('given', password);
      else {
        const { url } = (await admin.call('resetMember', { memberId, what: 'password', reason: 'Lost' }))
          .value;
        await holder.call('resetByLink', {
          code: url.split('#')[1],
          newPassword: 'Reset-one-77',
          confirmNewPassword: 'Reset-one-77',
        });
      }
      const change = { newPassword: PASSWORD, confirmNewPassword: PASSWORD, termsAccepted: true };
      expect((await holder.call('changePassword', change)).message).toBe(
        'I agree: Tick this box to continue.',
      );
      expect(await holder.outcome('profile')).toBe('password_change_required');
      await holder.call('changePassword', { ...change, custom: ANSWERS });
      expect((await holder.call('profile')).value.custom).toEqual(ANSWERS);
    },
  );
});

test('the profile changes only the answers that are sent, and keeps a required one', async () => {
  const { player } = await startBrand(asking(CUSTOM));
  await player.register('alice', { custom: ANSWERS });
  expect(await player.outcome('updateProfile', { custom: { team: '', since: '1999-12-31' } })).toBe('ok');
  for (const custom of [{ consent: false }, { consent: null }, { nobody: 'x' }, { source: 'tv' }])
    expect(await player.outcome('updateProfile', { nickname: 'Al', custom })).toBe('invalid_input');
  const { values, custom } = (await player.call('profile')).value;
  expect([values, custom]).toEqual([{}, { source: 'friend', since: '1999-12-31', consent: true }]);
});

test('staff, the member and an export keep what was asked when a field changes or goes, until erasure', async () => {
  const { admin, stranger, change, db } = await startWallets(asking(CUSTOM));
  const bob = stranger();
  const form = { username: 'bobby', password: PASSWORD, confirmPassword: PASSWORD, termsAccepted: true };
  const custom = { ...ANSWERS, card: 'C0001' };
  const memberId = (await bob.call('register', { ...form, custom }, { language: 'de' })).value.userInfo.id;
  const staffSee = async () =>
    (await admin.call('lookUpMember', { memberId })).value.details
      .slice(0, -1)
      .map(({ label, value }) => `${label}: ${value}`);
  expect(await staffSee()).toEqual([
    'Heard of us by: A friend',
    'Favourite team: =1+1 <b>',
    'Club card: C0001',
    expect.stringMatching(/^I agree: Yes, Jan 15, 2027/),
  ]);

  await change(
    asking([
      { ...CONSENT, label: 'Share my data' },
      { ...SOURCE, options: ['Radio'] },
      { id: 'card', type: 'checkbox', label: 'I have a card' },
    ]),
  );
  await bob.call('updateProfile', { nickname: 'Bob' });
  expect(await staffSee()).toEqual([
    'Nickname: Bob',
    'Heard of us by: A friend',
    'Favourite team: =1+1 <b> (no longer asked)',
    'Club card: C0001 (no longer asked)',
    expect.stringMatching(/^Share my data: Yes, .* \(asked as “Ich stimme zu”\)$/),
  ]);
  expect((await bob.call('profile', {}, { language: 'de' })).value.customAnswers).toEqual([
    { id: 'source', value: 'friend', label: 'Gehört durch', option: 'Freunde', state: 'current' },
    { id: 'team', value: '=1+1 <b>', label: 'Favourite team', state: 'retired' },
    { id: 'card', value: 'C0001', label: 'Club card', state: 'retired' },
    { id: 'consent', value: true, label: 'Ich stimme zu', state: 'reworded' },
  ]);
  const csv = async (days) => (await admin.call('exportAnswers', days)).value.csv.trim().split('\r\n');
  expect(await csv()).toEqual([
    expect.stringMatching(
      /,Heard of us by \(source\),Favourite team \(team\),Club card \(card\),I agree \(consent\)$/,
    ),
    expect.stringMatching(/^bobby,.*,2027-01-15 [\d:]+,A friend,'=1\+1 <b>,C0001,Yes$/),
  ]);
  expect([await csv({ from: '2027-01-16' }), await csv({ to: '2027-01-14' })].flat()).toHaveLength(2);
  const { members } = JSON.parse((await admin.call('exportMember', { memberId })).value.json);
  expect(members[0].custom_answers).toMatchObject([
    { id: 'source', value: 'friend' },
    { id: 'team', value: '=1+1 <b>' },
    { id: 'card', value: 'C0001' },
    { id: 'consent', value: true, label: CONSENT.label, language: 'de' },
  ]);

  expect(await admin.outcome('eraseMember', { memberId, reason: 'His request' })).toBe('ok');
  expect(await rowsOf(db, `select custom_answers from members where id = '${memberId}'`)).toEqual([
    { custom_answers: [] },
  ]);
});

test.each([
  [[CONSENT, CONSENT], 'error', 'The id "consent" is used twice'],
  [{ type: 'choice' }, 'error', 'a: a choice needs "options"'],
  [{ options: ['x'] }, 'error', 'a: "options" is for a choice, and this is a text.'],
  [{ type: 'checkbox', maxLength: 5 }, 'error', 'a: "maxLength" is for a text, and this is a checkbox.'],
  [{ type: 'date', patternId: 'digits' }, 'error', 'a: the "patternId" of a date is'],
  [{ patternId: 'dateYmd' }, 'error', 'a: for a date, write "type": "date".'],
  [{ type: 'choice', options: ['x', { value: ' x' }] }, 'error', 'a: the option "x" is listed twice.'],
  [{ type: 'choice', options: [''] }, 'error', 'a: an option is empty.'],
  [{ label: { en: '' } }, 'error', 'a: "label" is empty.'],
  [{ label: { de: 'x'.repeat(501) } }, 'error', 'a: "label" has 501 characters, and the limit is 500.'],
  [{ acceptedPattern: '(a+)+b' }, 'error', 'custom[0].acceptedPattern: "(a+)+b"'],
  [{ minLength: 5, maxLength: 4 }, 'error', 'a: minLength 5 is above maxLength 4'],
  [{ type: 'chekbox' }, 'error', 'Did you mean "checkbox"?'],
  [{ id: 'Email' }, 'warning', 'write "email": {} beside "custom"'],
])('check names a bad definition: %j', async (written, severity, message) => {
  const custom = Array.isArray(written) ? written : [{ id: 'a', label: 'A', ...written }];
  const problems = await problemsOf({ 'register.json': { custom } });
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0]).toMatch(new RegExp(`^${severity} register.json:\\d+ `));
});
