import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SAMPLE_BRANDS, serveSamples } from '../../scripts/serve-samples.js';
import { marquee } from '../support/command';
import { marqueeHere } from '../support/command-here';
import { flag, identity, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';

function inScratch(command = marqueeHere) {
  const directory = tenantsFolder();
  return { directory, run: (...args) => command(args, { TENANTS_DIR: directory }) };
}

describe('marquee check', () => {
  test('finds nothing wrong with the sample brands', async () => {
    expect(await marquee(['check', '--tenants', 'tenants'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('0 errors, 0 warnings'),
    });
  });

  test('exits 1 on errors and 0 on warnings, and prints JSON', async () => {
    const { directory, run } = inScratch(marquee);
    writeTenant(directory, 'warned', { 'whitelabel.json': flag('MYSTERY', '1') });
    writeTenant(directory, 'wrong', { 'theme.json': { brnad: 'red' } });
    expect(await run('check', 'warned')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('warned/whitelabel.json:2 warning'),
    });
    const { code, stdout } = await run('check', 'wrong', '--json');
    expect([code, JSON.parse(stdout)]).toEqual([
      1,
      {
        problems: [
          {
            severity: 'error',
            tenant: 'wrong',
            file: 'theme.json',
            line: 2,
            message: 'brnad: unknown key. Did you mean "brand"?',
          },
        ],
      },
    ]);
    expect(await run('check', 'wrnog')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Did you mean "wrong"?'),
    });
  });
});

describe('marquee new and show', () => {
  test('writes a valid brand whose $schema exists, and never overwrites', async () => {
    const { directory, run } = inScratch();
    expect(
      (await run('new', 'lucky', '--name', 'Lucky "7"', '--brand', 'E14', '--currency', 'jpy')).code,
    ).toBe(0);
    const shown = JSON.parse((await run('show', 'lucky', '--json')).stdout);
    expect(shown).toMatchObject({
      name: 'Lucky "7"',
      currency: 'JPY',
      look: { brand: '#ee1144' },
      flags: { REG3: true, MOBILENUMREG3: false },
    });
    expect(shown.revision).toMatch(/^[0-9a-f]{12}$/);
    const { $schema } = JSON.parse(readFileSync(join(directory, 'lucky/tenant.json'), 'utf8'));
    expect(resolve(directory, 'lucky', $schema)).toBe(resolve('schemas/tenant.schema.json'));

    expect(await run('new', 'lucky')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already exists'),
    });
    expect((await run('show', 'lucky')).stdout).toContain(shown.revision);
  });

  test('--from copies the look and flags but not the domains', async () => {
    const { directory, run } = inScratch();
    writeTenant(directory, 'model', {
      'tenant.json': identity('model', {
        currency: 'BRL',
        merchantCode: 'M1',
        domainRoute: [{ domain: 'model.example' }],
      }),
      'theme.json': '// Our green\n{ "brand": "#008855" }',
      'whitelabel.json': flag('VIP3', '0'),
    });
    expect((await run('new', 'copy', '--from', 'model')).stdout).toContain('It still has the contacts');
    expect(JSON.parse((await run('show', 'copy', '--json')).stdout)).toMatchObject({
      name: 'Copy',
      merchantCode: 'copy',
      domains: ['copy.example'],
      currency: 'BRL',
      look: { brand: '#008855' },
      flags: { VIP3: false },
    });
  });

  test.each([
    [['../up'], 'lower-case letters'],
    [['ok', '--brand', 'sunny'], '--brand: "sunny"'],
    [['ok', '--currency', 'EURO'], '--currency: "EURO"'],
    [['ok', '--name', ' '], 'Nothing was written'],
    [['ok', '--from', 'nobody'], 'no tenant "nobody"'],
  ])('%j writes nothing', async (args, message) => {
    const { directory, run } = inScratch();
    expect(await run('new', ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    expect(readdirSync(directory)).toEqual([]);
  });
});

describe('marquee serve', () => {
  test("prints each brand's address, logs why an edit is refused, and stops cleanly", async () => {
    const server = await serveSamples();
    onTestFinished(() => server.stop());
    for (const id of SAMPLE_BRANDS) expect(server.log()).toContain(`http://${id}.localhost:${server.port}`);

    writeTenant(server.directory, 'aurora', { 'tenant.json': undefined, 'theme.json': '{"brand":' });
    await expect
      .poll(server.log, { timeout: 20_000 })
      .toMatch(/aurora\/theme.json:1 error: .*\n.*last good revision is still served/);

    const taken = await marquee(['serve', '--port', String(server.port), '--data-dir', tenantsFolder()]);
    expect(taken).toMatchObject({ code: 1, stderr: expect.stringContaining('Cannot listen on') });
    expect(await server.stop()).toBe(0);
  });

  test.each([
    [{ PORT: 'eighty' }, 'A port is a number'],
    [{ TRUSTED_PROXIES: '10.0.0.1, proxy' }, '"proxy" is not an IP address'],
    [{ TENANTS_DIR: 'no-such-folder' }, 'There is no folder'],
  ])('refuses %j', async (env, message) => {
    expect(await marquee(['serve'], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  });
});
