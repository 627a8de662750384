import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { TenantRegistry } from '@/server/tenants/serving/registry';
import { watchTenants } from '@/server/tenants/serving/watch-tenants';
import { identity, writeFiles, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { startServer } from '../support/server';

const STATUS = '/wps/system/status';
const on = (id, ...domains) => ({ 'tenant.json': identity(id, { domains }) });

describe('host look-up', () => {
  test('every spelling of a name is the same brand', async () => {
    const { value } = await startServer({
      demo: on('demo', 'https://Demo.example/', 'www.bücher.example'),
      other: {},
    });
    for (const host of [
      'DEMO.example:8443',
      'demo.example.',
      'www.demo.example',
      'WWW.Demo.Example.:80',
      'xn--bcher-kva.example',
    ]) {
      expect((await value(host, STATUS)).info.id, host).toBe('demo');
    }
  });

  test('links name the main domain and keep the port', async () => {
    const { get } = await startServer({ demo: on('demo', 'demo.example', 'second.example') });
    expect((await get('SECOND.example:8443', '/home')).body).toContain(
      '<link rel="canonical" href="http://demo.example:8443/">',
    );
    expect((await get('demo.example:8443', '/robots.txt')).body).toContain(
      'Sitemap: http://demo.example:8443/sitemap.xml',
    );
  });

  test.each([
    'nobody.example',
    'shop.demo.example',
    'demo.localhost',
    'localhost',
    'x@demo.example',
    'demo.example/x',
    'demo.example:x',
  ])('%s is 404, never a default brand', async (host) => {
    const { get } = await startServer({ demo: {} });
    for (const path of ['/', STATUS, '/robots.txt'])
      expect((await get(host, path)).json().errorCode).toBe('unknown_host');
    expect((await get(host)).statusCode).toBe(404);
    for (const path of ['/healthz', '/readyz', '/openapi.json'])
      expect((await get(host, path)).statusCode).toBe(200);
  });

  test('the sandbox adds localhost names and an index that shows problems', async () => {
    const { get, value } = await startServer(
      { demo: {}, broken: { 'theme.json': '<b>' } },
      { sandbox: true },
    );
    expect((await value('demo.localhost:3000', STATUS)).info.id).toBe('demo');
    const { body } = await get('localhost:3000');
    expect(body).toContain('href="//demo.localhost:3000/"');
    expect(body).toContain('broken/theme.json:1 error');
    expect(body).not.toContain('<b>');
  });

  test('a domain opens on its own page, with its query and affiliate', async () => {
    const domainRoute = [{ domain: 'draws.example', page: 'lotto', affiliateCode: 'AF1' }];
    const { get, value } = await startServer({
      demo: { 'tenant.json': identity('demo', { domains: ['demo.example', 'draws.example'], domainRoute }) },
    });
    expect((await get('www.draws.example', '/?lang=en')).headers.location).toBe('/lotto?lang=en');
    expect((await get('demo.example')).statusCode).toBe(200);
    expect(await value('draws.example', '/wps/system/domainRoute')).toEqual(domainRoute[0]);
    expect(await value('demo.example', '/wps/system/domainRoute')).toEqual({
      domain: 'demo.example',
      page: 'home',
    });
  });
});

describe('proxies', () => {
  const forwarded = {
    'x-forwarded-host': 'other.example',
    'x-forwarded-for': '192.0.2.1, 203.0.113.9',
    'x-forwarded-proto': 'https',
  };

  test.each([[[]], [['10.0.0.0/8']]])(
    "a client's forwarding headers are ignored (trusting %j)",
    async (trustedProxies) => {
      const { value } = await startServer({ demo: {}, other: {} }, { trustedProxies });
      expect(await value('demo.example', STATUS, forwarded)).toMatchObject({
        info: { id: 'demo' },
        location: { ip: '198.51.100.7' },
      });
    },
  );

  test("a trusted proxy's are believed, but not what the client put before them", async () => {
    const { get, value } = await startServer({ demo: {}, other: {} }, { trustedProxies: ['10.0.0.0/8'] });
    expect(await value('demo.example', STATUS, forwarded, '::ffff:10.1.2.3')).toMatchObject({
      info: { id: 'other' },
      location: { ip: '203.0.113.9' },
    });
    expect((await get('demo.example', '/', forwarded, '10.1.2.3')).body).toContain(
      'href="https://other.example/"',
    );
  });
});

describe('domain claims', () => {
  test('the brand that had a domain keeps it, and the error names both', async () => {
    const { registry, edit } = await startServer({ zebra: {} });
    await edit('aardvark', on('aardvark', 'WWW.Zebra.example'));
    expect(registry.byDomain('zebra.example').id).toBe('zebra');
    expect(registry.problemsOf('aardvark')).toMatchObject([
      {
        severity: 'error',
        file: 'tenant.json',
        line: 5,
        message: expect.stringContaining('Both zebra and aardvark'),
      },
    ]);
  });

  test('two brands can swap domains', async () => {
    const { registry, edit } = await startServer({ first: {}, second: {} });
    await edit('first', on('first', 'second.example'));
    await edit('second', on('second', 'first.example'));
    expect(['first.example', 'second.example'].map((name) => registry.byDomain(name).id)).toEqual([
      'second',
      'first',
    ]);
    expect([...registry.problemsOf('first'), ...registry.problemsOf('second')]).toEqual([]);
  });

  test('a domain that is let go passes to the brand that was waiting', async () => {
    const { registry, edit } = await startServer({ first: {}, second: {} });
    await edit('second', on('second', 'first.example'));
    expect(registry.byDomain('second.example').id).toBe('second');
    await edit('first', on('first', 'new.example'));
    expect(
      ['first.example', 'new.example', 'second.example'].map((name) => registry.byDomain(name)?.id),
    ).toEqual(['second', 'first', undefined]);
    expect(registry.problemsOf('second')).toEqual([]);
  });
});

describe('live reload', () => {
  test('follows an added, edited, broken, mended and removed folder, and leaves the others alone', async () => {
    const directory = tenantsFolder();
    writeTenant(directory, 'steady');
    const events = [];
    const registry = new TenantRegistry(directory, {
      definitions: DEFINITIONS,
      // Ten times as fast, for the wait before a missing folder counts as removed.
      clock: { nowMs: () => Date.now() * 10 },
      onEvent: (event) => events.push(event),
    });
    onTestFinished(await watchTenants(registry, (error) => events.push(error)));
    const steady = registry.byId('steady');
    const eventually = (read) => expect.poll(read, { timeout: 20_000 });
    const colour = () => registry.byDomain('demo.example')?.theme.brand;

    const folder = writeTenant(directory, 'demo', { 'theme.json': { brand: '#112233' } });
    await eventually(colour).toBe('#112233');
    writeFiles(folder, { 'theme.json': { brand: '#445566' } });
    await eventually(colour).toBe('#445566');

    writeFiles(folder, { 'theme.json': '{ "brand": "#77' });
    await eventually(() => events.at(-1)).toMatchObject({
      id: 'demo',
      outcome: 'kept',
      problems: [{ file: 'theme.json' }],
    });
    expect(colour()).toBe('#445566');

    writeFiles(folder, { 'theme.json': { brand: '#778899' }, 'locales/en.json': { 'nav.home': 'Start' } });
    await eventually(() => registry.byId('demo').wording.en).toEqual({ 'nav.home': 'Start' });
    expect(colour()).toBe('#778899');

    rmSync(join(directory, 'demo'), { recursive: true });
    await eventually(colour).toBeUndefined();
    expect(registry.byId('steady')).toBe(steady);
  });

  test("a broken edit keeps the last good revision's pictures too", async () => {
    const icon = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
    const { get, value, edit } = await startServer({ demo: { 'assets/icon.svg': icon }, other: {} });
    await edit('demo', { 'assets/icon.svg': '<svg' });
    const url = (await value('demo.example', STATUS)).info.logo.icon;
    expect((await get('demo.example', url)).body).toBe(icon);
    expect((await get('other.example', url)).statusCode).toBe(404);
  });
});

test("a broken folder hears of its domain's clash, even with a folder that is read after it", async () => {
  const { registry } = await startServer({
    early: { 'tenant.json': identity('late', { currency: 'EURO' }) },
    late: {},
  });
  expect(registry.problemsOf('early').map(({ message }) => message)).toEqual([
    expect.stringContaining('currency'),
    expect.stringContaining('Both late and early list late.example'),
  ]);
});
