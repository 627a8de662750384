import { Type } from '@sinclair/typebox';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { PROVIDERS } from '@/server/app/providers';
import { defineProvider } from '@/server/providers/define-provider';
import { providerSecret } from '@/server/providers/provider-secret';
import { rehearsalOf } from '@/server/tenants/compile/rehearsal';
import { resolveTenant } from '@/server/tenants/compile/resolve-tenant';
import { NO_SITES } from '@/server/tenants/serving/sites';
import { FEATURES } from '@/shared/app/features';
import { assembleDefinitions } from '@/shared/definitions/assemble';
import { secret } from '@/shared/tenant/schemas/providers';
import { writeTenant } from '../support/folders';
import { loadTenant, tenantsFolder } from '../support/load';
import { startServer } from '../support/server';
import { brand, EVERY_WAY, PHONE, visitor } from '../support/visitor';

const calls = [];

const pigeon = defineProvider({
  kind: 'sms',
  name: 'pigeon',
  description: 'Sends by pigeon.',
  settings: { loft: Type.String({ description: 'Where they start.' }), key: secret("the loft's key") },
  sandbox: false,
  origins: ({ loft }) => ({ connect: [`https://${loft}.pigeon.example`] }),
  create: ({ loft, key }) => ({
    send: async ({ to, text }) => void calls.push({ loft, key: await providerSecret(key), to, text }),
  }),
});

const arcade = defineProvider({
  kind: 'aggregator',
  name: 'arcade',
  description: 'A second real aggregator.',
  settings: { hall: Type.Integer({ description: 'Your hall.', minimum: 1 }) },
  sandbox: false,
  origins: () => ({ frame: ['https://games.arcade.example'] }),
  check: ({ hall }) => (hall === 13 ? 'there is no hall 13.' : undefined),
  create: ({ hall }) => ({
    listGames: async () => {
      calls.push({ hall });
      return [{ gameCode: 'pinball', name: 'Pinball', vassalage: 'ARC', gameType: 'RNG' }];
    },
    gameUrl: async ({ gameCode }) => new URL(`https://games.arcade.example/${hall}/${gameCode}`),
  }),
});

const toy = { ...pigeon, name: 'toy', sandbox: true };

const definitions = assembleDefinitions(FEATURES, [...PROVIDERS, pigeon, arcade, toy]);

const SMS = { provider: 'pigeon', loft: 'north', key: { env: 'LOFT_KEY' } };
const CHOSEN = { sms: SMS, aggregator: { provider: 'arcade', hall: 7 } };

const licensee = {
  name: 'Demo Ltd',
  address: '1 Quay, Valletta',
  licenceNumber: 'X/1',
  licenceUrl: 'https://register.example/1',
};

const playMoney = (changes = {}) =>
  brand('demo', { flags: EVERY_WAY, operations: { ...CHOSEN, ...changes } });

const live = (changes = {}) =>
  brand('demo', {
    tenant: { live: true, jurisdiction: 'MT', licensee },
    operations: {
      ...CHOSEN,
      email: { provider: 'smtp', host: 'mail.example', from: 'help@demo.example' },
      botCheck: 'altcha',
      cashier: 'none',
      regions: { allowedCountries: ['MT'], countryHeader: 'Country' },
      ...changes,
    },
  });

async function compile(files) {
  const { tenant, problems } = await loadTenant(writeTenant(tenantsFolder(), 'demo', files), { definitions });
  const errors = problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  return { tenant, errors };
}

async function serve(tenant) {
  calls.length = 0;
  const find = () => tenant;
  const registry = {
    ...NO_SITES,
    tenants: [tenant],
    folderIds: ['demo'],
    byId: find,
    byDomain: find,
    problemsOf: () => [],
  };
  const server = await startServer({}, { registry });
  const player = visitor(server);
  return {
    ...server,
    player,
    askCode: () => player.outcome('registerCode', { mobileNo: PHONE.mobileNum, countryDialingCode: '84' }),
    policy: async () => (await server.get('demo.example')).headers['content-security-policy'],
  };
}

test.each([
  [{ sms: { ...SMS, loft: undefined } }, 'sms.loft: missing. Add it: Where they start.'],
  [{ sms: { ...SMS, key: 'hunter2' } }, 'sms.key: a secret is never written in a folder.'],
  [{ sms: 'pidgeon' }, 'Did you mean "pigeon"?'],
  [{ aggregator: { provider: 'arcade', hall: 0 } }, 'aggregator.hall: 0 is not accepted.'],
  [{ aggregator: { provider: 'arcade', hall: 13 } }, 'aggregator: there is no hall 13.'],
  [{ feed: 'sandbox' }, "feed: the sandbox's draws are not those of real games."],
])("a new provider's settings are checked: %j", async (changes, message) => {
  expect((await compile(playMoney(changes))).errors).toEqual([expect.stringContaining(message)]);
});

test('a brand can go live on new providers, and on no sandbox one', async () => {
  const { tenant, errors } = await compile(live());
  expect(errors).toEqual([]);
  expect(tenant.settings).toMatchObject({ live: true, hasSandboxGames: false, hasLotteryFeed: false });

  for (const [changes, needs] of [
    [{ sms: { ...SMS, provider: 'toy' } }, 'a real "sms" provider in operations.json'],
    [{ sms: undefined }, 'a real "sms" provider in operations.json'],
    [{ aggregator: 'sandbox' }, 'real providers, and its games come from the sandbox'],
    [{ google: 'sandbox' }, 'the real Google sign-in, or none'],
    [{ exclusionRegister: 'sandbox' }, 'a real "exclusionRegister", or none'],
  ])
    expect((await compile(live(changes))).errors).toEqual([`A live brand needs ${needs}.`]);
});

test('a sandbox provider does not serve a live brand that was never checked', async () => {
  const { tenant } = await compile(playMoney({ sms: undefined }));
  const { askCode, log } = await serve({ ...tenant, identity: { ...tenant.identity, live: true } });
  expect(await askCode()).toBe('provider_not_enabled');
  expect(log.join()).toContain('A live brand cannot use a sandbox');
});

test("new providers send the code and run the games, and their origins are in the page's policy", async () => {
  vi.stubEnv('LOFT_KEY', 'corn');
  onTestFinished(() => vi.unstubAllEnvs());
  const { player, askCode, policy } = await serve((await compile(playMoney())).tenant);

  expect(await askCode()).toBe('ok');
  expect(calls).toEqual([
    { loft: 'north', key: 'corn', to: '+84912345678', text: expect.stringMatching(/\d{6}/) },
  ]);
  await player.register('alice');
  expect((await player.call('launchGame', { gameCode: 'pinball' })).value).toEqual({
    url: 'https://games.arcade.example/7/pinball',
  });
  expect(await policy()).toContain("connect-src 'self' https://north.pigeon.example;");
  expect(await policy()).toContain("frame-src 'self' https://games.arcade.example;");
});

test('a rehearsal uses no new provider, and needs none of its secrets', async () => {
  const { askCode, policy, value } = await serve(rehearsalOf((await compile(playMoney())).tenant));

  expect(await askCode()).toBe('ok');
  expect(await value('demo.example', '/sandbox/outbox')).toMatchObject([{ to: '+84912345678' }]);
  expect(await policy()).not.toMatch(/pigeon|arcade/);
  expect(calls).toEqual([]);
});

test("a live brand's rehearsal offers what the brand does, on play money", async () => {
  const feed = { provider: 'http', liveUrl: 'https://feed.example/live' };
  const { settings } = rehearsalOf((await compile(live({ feed }))).tenant);
  expect(settings).toMatchObject({ live: false, sandbox: true, hasSandboxGames: true });
  expect(settings).toMatchObject({ hasLiveFeed: true, hasLotteryFeed: false, hasHostChat: false });
  expect(settings).toMatchObject({ hasCashier: false, hasSandboxCashier: false, hasGoogle: false });
});

test('a stored revision whose provider has been removed opens, and nothing is sent in its place', async () => {
  const { tenant } = await compile(playMoney({ aggregator: undefined }));
  const { askCode, log } = await serve(resolveTenant('demo', tenant, { definitions: DEFINITIONS }));
  expect(await askCode()).toBe('provider_not_enabled');
  expect(log.join()).toContain("This server lacks the brand's");
});

test.each([
  [[...PROVIDERS, { ...pigeon, name: 'twilio' }], 'The name "twilio" is taken among the "sms" providers'],
  [[...PROVIDERS, { ...pigeon, name: 'none' }], 'The name "none" is taken'],
  [[...PROVIDERS, { ...pigeon, kind: 'post' }], 'No feature declares "post"'],
  [PROVIDERS.filter(({ name }) => name !== 'altcha'), 'A rehearsal needs the "botCheck" provider "altcha"'],
])('providers that do not fit are refused at the start: %#', (providers, message) => {
  expect(() => assembleDefinitions(FEATURES, providers)).toThrow(message);
});
