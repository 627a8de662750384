import { describe, expect, test } from 'vitest';
import { flag, identity, writeTenant } from '../support/folders';
import { load, loadTenant, problemsOf, tenantsFolder } from '../support/load';
import { DAY_MS, promotion } from '../support/rewards';
import { startServer } from '../support/server';

const ANNOUNCEMENTS = '/wps/relay/MCSFE_getListAnnouncements';
const REBATE = promotion('rebate');
const MISSION = { id: 'one', goal: 'bets', target: 1, period: 'daily', amount: 1 };

const inContent = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [`content/${name}.json`, file]));

const offer = (...described) => ({ promotions: [promotion(...described)] });

describe('marquee check', () => {
  test.each([
    [offer('rebate', {}, { startsAt: '2027-02-01', endsAt: '2027-01-31' }), 'is not after startsAt'],
    [
      { popups: [{ execution: 'A', title: 'Hi', startsAt: '2027-02-01', endsAt: '2027-02-01' }] },
      'is not after',
    ],
    [offer('rebate', {}, { image: 'gone.png' }), 'gone.png'],
    [offer('rebate', {}, { content: '<img src="gone.png">' }), 'gone.png'],
    [
      { points: { validBetPerPoint: 1, items: [{ id: 'a', points: 1, amount: 1, image: 'gone.png' }] } },
      'gone.png',
    ],
    [
      { popups: [{ execution: 'A', title: 'Hi', promotion: 'rebat' }] },
      'no promotion "rebat". Did you mean "rebate"',
    ],
    [{ announcements: [{ title: 'Hi', content: 'Hi', promotion: 'nothing' }] }, 'no promotion "nothing"'],
    [offer('rebate', {}, { vipLevel: 'gold' }), 'no VIP level "gold"'],
    [offer('jackpot'), 'jackpot'],
    [offer('signUp', { amount: '1.005' }), 'too many decimals'],
    [offer('signUp', { amount: 0 }), 'must be above zero'],
    [offer('signUp', { amount: -5 }), 'amount'],
    [offer('signUp', { amount: '1,000' }), 'amount'],
    [offer('signUp', { amount: '999999999999999' }), 'more than a wallet can take'],
    [offer('checkIn', { days: [1, 0] }), 'must be above zero'],
    [offer('checkIn', { days: [{}] }), 'each day needs'],
    [offer('redEnvelope', { min: 10, max: 9, perDay: 1 }), 'below "min"'],
    [offer('activity', { amount: 10, maxTotal: 9 }), 'below "amount"'],
    [{ promotions: [REBATE, { ...REBATE, id: 'again' }] }, 'already a "rebate"'],
    [{ promotions: [{ id: 'bare', type: 'vip', summary: 'S' }] }, 'needs a "title"'],
    [{ promotions: [{ id: 'bare', type: 'vip', title: 'T' }] }, 'needs a "summary"'],
    [{ missions: [MISSION, MISSION] }, 'used twice'],
    [{ missions: [{ ...MISSION, target: 1.5 }] }, 'is whole'],
    [{ vip: ['a', 'b'].map((id) => ({ id, validBet: 5 })) }, 'more than the one before'],
    [{ points: { validBetPerPoint: 0 } }, 'must be above zero'],
  ])('refuses %j', async (files, words) => {
    const problems = await problemsOf(inContent(files));
    expect(problems).toEqual([expect.stringContaining(words)]);
    expect(problems[0]).toMatch(new RegExp(`^error content/${Object.keys(files)[0]}.json:\\d+ `));
  });

  test.each([
    ['BR', 'forbids sign-up bonuses'],
    ['GB', 'at most 10×'],
  ])('warns of what %s overrules', async (jurisdiction, words) => {
    const files = inContent(offer('signUp', { amount: 5, wagering: 35 }));
    expect(await problemsOf({ ...files, 'tenant.json': identity('demo', { jurisdiction }) })).toContainEqual(
      expect.stringMatching(`^warning content/promotions.json.*${words}`),
    );
  });

  test('reads values as people write them', async () => {
    const { tenant, problems } = await load(
      inContent({
        popups: [{ execution: ' a', title: 'Hi' }],
        ...offer('checkIn', { days: [1, ' 2.50 ', { points: '5' }] }),
      }),
    );
    expect(problems).toEqual([]);
    expect(tenant.files['content/popups.json'][0].execution).toBe('A');
    expect(tenant.rewards.promotions[0].offer.days).toEqual([
      { amount: '1' },
      { amount: '2.50' },
      { points: 5 },
    ]);
  });

  test.each(['EUR', 'VND', 'KWD'])('would pass the default offers in %s', async (currency) => {
    const files = { 'tenant.json': identity('demo', { currency }) };
    const { rewards } = (await load(files)).tenant;
    expect(rewards.promotions).not.toEqual([]);
    expect(await problemsOf({ ...files, ...inContent(rewards) })).toEqual([]);
  });
});

test('a live brand gives nothing away by default', async () => {
  const folder = writeTenant(tenantsFolder(), 'demo', { 'tenant.json': identity('demo', { live: true }) });
  const { tenant } = await loadTenant(folder, { notForPlayers: true });
  expect(tenant.points).toBeUndefined();
  expect(tenant.rewards).toEqual({
    promotions: [],
    missions: [],
    vip: [],
  });
});

test('popups name their audience, and go with their schedule, their promotion or their flag', async () => {
  const { value, clock, edit } = await startServer({
    demo: inContent({
      ...offer('rebate', {}, { endsAt: '2027-01-16' }),
      popups: [
        { execution: 'B', title: 'Join' },
        { execution: 'A', title: 'Rebate', promotion: 'rebate' },
        { execution: 'F', title: 'Welcome', startsAt: '2027-01-16' },
      ],
    }),
  });
  const popups = async () => (await value('demo.example', `${ANNOUNCEMENTS}?types=PU`)).popups;
  expect(await popups()).toMatchObject([{ execution: 'B' }, { execution: 'A', promotionType: 'special' }]);
  clock.now += DAY_MS;
  expect(await popups()).toMatchObject([{ execution: 'B' }, { execution: 'F' }]);
  await edit('demo', { 'whitelabel.json': flag('POPUP3', '0') });
  expect(await popups()).toEqual([]);
});

test('script in content never reaches an answer or a page', async () => {
  const html = `<p onclick="attack()">Harmless</p><script>attack()</script><a href=" jAvascript:attack()">x</a>
    <svg onload="attack()"></svg><iframe srcdoc="<script>attack()</script>"></iframe><style>@import "attack"</style>`;
  const entry = { title: 'Title', content: { en: html, 'pt-BR': html } };
  const { get } = await startServer({
    demo: inContent({
      ...offer('rebate', {}, entry),
      popups: [{ ...entry, execution: 'B' }],
      announcements: [entry],
      help: [{ ...entry, id: 'own' }],
      pages: { sponsor: [entry], description: [{ ...entry, content: html }] },
    }),
  });
  const answers = ['PL', 'PU', 'PR'].map((types) => `${ANNOUNCEMENTS}?types=${types}`);
  answers.push('/wps/promotions', '/wps/system/pages', '/wps/system/helpCenter');
  for (const url of [...answers, '/', '/promotions', '/help', '/sponsor', '/description']) {
    const { body } = await get('demo.example', url);
    expect(body, url).toContain('Harmless');
    expect(body, url).not.toContain('attack');
  }
});
