import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { TenantRegistry } from '@/server/tenants/serving/registry';
import { watchTenants } from '@/server/tenants/serving/watch-tenants';
import { identity, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { countryDatabase } from '../support/mmdb';
import { startServer } from '../support/server';

const withRegions = (regions) => ({ 'operations.json': { regions } });

async function outcome({ get, value }, ip, headers = {}) {
  const ask = (path) => get('demo.example', path, headers, ip);
  const [page, call] = [await ask('/rng'), await ask('/wps/relay/GCSGAME_gameList')];
  const { status } = await value('demo.example', '/wps/system/status', headers, ip);
  return [
    status,
    page.statusCode,
    call.statusCode,
    call.json().errorCode,
    /<h1[^>]*>([^<]*)/.exec(page.body)[1],
  ];
}

const OPEN = [0, 200, 200, undefined, 'Slots'];
const MAINTENANCE = [1, 503, 503, 'system_maintenance', 'Back shortly'];
const REGION = [2, 451, 451, 'region_restricted', 'Not available in your region'];
const BLOCKED = [3, 403, 403, 'ip_blocked', 'Access restricted'];

test('ranges and addresses close pages and calls alike, and the cache keeps visitors apart', async () => {
  const server = await startServer({
    demo: withRegions({ blockedRanges: ['203.0.113.0/24', '2001:db8::/32'], blockedIps: ['192.0.2.5'] }),
  });
  expect(await outcome(server, '198.51.100.1')).toEqual(OPEN);
  for (const ip of ['203.0.113.200', '::ffff:203.0.113.1', '2001:DB8::1'])
    expect(await outcome(server, ip)).toEqual(REGION);
  expect(await outcome(server, '192.0.2.5')).toEqual(BLOCKED);
  expect(await outcome(server, '192.0.2.6')).toEqual(OPEN);
  expect((await server.get('demo.example', '/', {}, '203.0.113.200')).body).not.toContain('203.0.113');
});

test('maintenance wins, shows its own message, and ends with the edit', async () => {
  const maintenance = { enabled: true, message: 'Until noon.' };
  const server = await startServer({
    demo: {
      'tenant.json': identity('demo', { maintenance }),
      ...withRegions({ blockedRanges: '203.0.113.0/24' }),
    },
  });
  expect(await outcome(server, '203.0.113.1')).toEqual(MAINTENANCE);
  const page = await server.get('demo.example');
  expect(page.body).toContain('>Until noon.<');
  expect(page.headers['retry-after']).toBe('120');
  await server.edit('demo', {});
  expect(await outcome(server, '198.51.100.1')).toEqual(OPEN);
});

test('a country header counts only from a trusted proxy', async () => {
  const brand = withRegions({ allowedCountries: ['MT'], countryHeader: 'CF-IPCountry' });
  const server = await startServer({ demo: brand }, { trustedProxies: ['10.0.0.1/32'] });
  expect(await outcome(server, '10.0.0.1', { 'cf-ipcountry': 'mt' })).toEqual(OPEN);
  expect(await outcome(server, '10.0.0.1', { 'cf-ipcountry': 'US' })).toEqual(REGION);
  expect(await outcome(server, '10.0.0.1', { 'cf-ipcountry': 'XX' })).toEqual(REGION);
  expect(await outcome(server, '198.51.100.1', { 'cf-ipcountry': 'MT' })).toEqual(REGION);
});

test("an operator's MMDB file gives the country", async () => {
  const server = await startServer({
    demo: {
      ...withRegions({ blockedCountries: ['US'], mmdbFile: 'countries.mmdb' }),
      'countries.mmdb': countryDatabase('MT', 'US'),
    },
  });
  expect(await outcome(server, '100.64.0.1')).toEqual(OPEN);
  expect(await outcome(server, '203.0.113.1')).toEqual(REGION);
});

test('a visitor whose country nothing tells is kept out, by either kind of list', async () => {
  const brand = withRegions({ blockedCountries: ['US'], countryHeader: 'CF-IPCountry' });
  const server = await startServer({ demo: brand }, { trustedProxies: ['10.0.0.1/32'] });
  expect(await outcome(server, '10.0.0.1', { 'cf-ipcountry': 'MT' })).toEqual(OPEN);
  // The proxy strips the header, does not know, or is not trusted.
  expect(await outcome(server, '10.0.0.1')).toEqual(REGION);
  for (const unknown of ['XX', 'T1', 'ZZ', ''])
    expect(await outcome(server, '10.0.0.1', { 'cf-ipcountry': unknown })).toEqual(REGION);
  expect(await outcome(server, '198.51.100.1', { 'cf-ipcountry': 'MT' })).toEqual(REGION);
});

test('the country database is read again when it changes, and a damaged one leaves the last in force', async () => {
  const server = await startServer({
    demo: {
      ...withRegions({ blockedCountries: ['US'], mmdbFile: 'countries.mmdb' }),
      'countries.mmdb': countryDatabase('MT', 'US'),
    },
  });
  const file = join(server.directory, 'demo/countries.mmdb');
  const statuses = async () => {
    await server.runJobs();
    return [(await outcome(server, '100.64.0.1'))[0], (await outcome(server, '203.0.113.1'))[0]];
  };
  expect(await statuses()).toEqual([0, 2]);
  // The file has no IPv6 addresses, so it knows nothing of this one.
  expect(await outcome(server, '2001:db8::1')).toEqual(REGION);

  writeFileSync(file, countryDatabase('US', 'MT').subarray(0, 30));
  expect(await statuses()).toEqual([0, 2]);
  expect(await statuses()).toEqual([0, 2]);
  expect(server.log.filter((line) => line.includes(file))).toHaveLength(1);
  rmSync(file);
  expect(await statuses()).toEqual([0, 2]);
  writeFileSync(file, countryDatabase('US', 'MT'));
  expect(await statuses()).toEqual([2, 0]);
});

test('a brand that was refused for its country database is served once that is mended', async () => {
  const [directory, file] = [tenantsFolder(), join(tenantsFolder(), 'countries.mmdb')];
  writeFileSync(file, 'half a download');
  writeTenant(directory, 'demo', withRegions({ blockedCountries: ['US'], mmdbFile: file }));
  const registry = new TenantRegistry(directory, { definitions: DEFINITIONS });
  onTestFinished(await watchTenants(registry, (error) => expect.fail(String(error))));
  expect(registry.byId('demo')).toBeUndefined();
  writeFileSync(file, countryDatabase('MT', 'US'));
  await expect.poll(() => registry.byId('demo'), { timeout: 60_000 }).toBeDefined();
});

test('private settings reach neither a page nor a call', async () => {
  const operations = {
    wallet: { type: 'transfer' },
    regions: { blockedIps: ['192.0.2.99'] },
    rateLimits: { enabled: false },
  };
  const { get, value } = await startServer({ demo: { 'operations.json': operations } });
  expect((await value('demo.example', '/wps/system/status')).info.operations).toEqual({
    wallet: { type: 'transfer' },
  });
  expect(await value('demo.example', '/wps/relay/GCS_merchantWallet')).toEqual({ isSingle: false });
  expect((await get('demo.example')).body).not.toMatch(/192\.0\.2\.99|rateLimits/);
});
