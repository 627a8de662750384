import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../scripts/postgres.js';
import { serve } from '../../scripts/serve-samples.js';
import { findOnPath } from '../../scripts/system-packages.js';
import { writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';

const CADDY = findOnPath(['caddy']);

/** Linux answers on all of 127.0.0.0/8, so each party has its own address. Caddy itself is 127.0.0.1. */
const [VISITOR, CLOUDFLARE] = ['127.0.0.2', '127.0.0.3'];

const FORGED = {
  'x-forwarded-for': '198.51.100.1',
  'x-forwarded-host': 'other.example',
  'x-forwarded-proto': 'http',
  'x-country': 'GB',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Two brands that admit only Britain, each by a header of its own. */
async function startNode(opsPort) {
  const [directory, cluster] = [tenantsFolder(), startPostgres()];
  for (const [id, countryHeader] of Object.entries({ demo: 'CF-IPCountry', other: 'X-Country' }))
    writeTenant(directory, id, {
      'operations.json': { regions: { allowedCountries: ['GB'], countryHeader } },
    });
  onTestFinished(cluster.stop);
  const env = {
    TENANTS_DIR: directory,
    DATABASE_URL: cluster.url,
    TRUSTED_PROXIES: '127.0.0.1',
    OPS_PORT: opsPort,
  };
  const node = await serve([], { env });
  onTestFinished(() => node.halt('SIGKILL'));
  return node;
}

/** Our Caddyfile on loopback, with certificates that Caddy signs itself. Gives a function that asks for the status. */
async function startProxy(settings = {}) {
  const [home, opsPort] = [tenantsFolder(), await freePort()];
  const node = await startNode(opsPort);
  const port = await freePort();
  const local = `admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1 [::1]\nhttps_port ${port}`;
  writeFileSync(join(home, 'Caddyfile'), readFileSync('Caddyfile', 'utf8').replace('{', `{\n${local}`));
  const env = { HOME: home, MARQUEE_HOST: '127.0.0.1', PORT: node.port, OPS_PORT: opsPort, ...settings };
  const caddy = spawn(CADDY, ['run'], { cwd: home, env });
  const exited = once(caddy, 'exit');
  onTestFinished(() => (caddy.kill('SIGKILL'), exited));
  await new Promise((ready, failed) => {
    let log = '';
    caddy.stderr.on('data', (more) => (log += more).includes('serving initial configuration') && ready());
    exited.then(() => failed(new Error(log)));
  });
  return async (localAddress, headers, servername = 'demo.example') => {
    const request = get({
      ...{ host: localAddress === '::1' ? '::1' : '127.0.0.1', port, localAddress, servername },
      ...{ path: '/wps/system/status', headers: { host: servername, ...headers }, rejectUnauthorized: false },
    });
    const { value } = JSON.parse(await text((await once(request, 'response'))[0]));
    return [value.location.ip, value.status === 0 ? 'admitted' : 'kept out'];
  };
}

const asCloudflare = (ip, country) => ({
  ...FORGED,
  'cf-connecting-ip': ip,
  ...(country && { 'cf-ipcountry': country }),
});

describe.runIf(CADDY)('the Caddyfile, where Caddy is installed', () => {
  test("passes on a visitor's own address, and believes none of their headers", async () => {
    const visit = await startProxy();
    for (const address of [VISITOR, CLOUDFLARE, '::1'])
      expect(await visit(address, asCloudflare('203.0.113.7', 'GB'))).toEqual([address, 'kept out']);
    expect(await visit(VISITOR, FORGED, 'other.example')).toEqual([VISITOR, 'kept out']);
  });

  test('takes the address and country from Cloudflare, and from nobody else', async () => {
    const visit = await startProxy({ CLOUDFLARE_RANGES: `192.0.2.0/24 ${CLOUDFLARE}/32` });
    for (const ip of ['203.0.113.7', '2001:db8::7']) {
      expect(await visit(CLOUDFLARE, asCloudflare(ip, 'GB'))).toEqual([ip, 'admitted']);
      expect(await visit(CLOUDFLARE, asCloudflare(ip, 'US'))).toEqual([ip, 'kept out']);
      expect(await visit(CLOUDFLARE, asCloudflare(ip))).toEqual([ip, 'kept out']);
      expect(await visit(CLOUDFLARE, asCloudflare(ip, 'US'), 'other.example')).toEqual([ip, 'kept out']);
      for (const address of [VISITOR, '::1'])
        expect(await visit(address, asCloudflare(ip, 'GB'))).toEqual([address, 'kept out']);
    }
  });
});
