import { describe, expect, test } from 'vitest';
import { flag, identity } from '../support/folders';
import { load, problemsOf } from '../support/load';
import { startServer } from '../support/server';

describe('flags', () => {
  test.each([
    ['1', true],
    [1, true],
    [true, true],
    ['true', true],
    ['0', false],
    [0, false],
    [false, false],
    ['FALSE', false],
  ])('enabled as %j is %s', async (enabled, on) => {
    const { tenant } = await load({
      'whitelabel.json': [flag('ONECLICKREG3', enabled), flag('vip3', enabled)],
    });
    expect([tenant.flags.ONECLICKREG3, tenant.flags.VIP3]).toEqual([on, on]);
  });

  test('unlisted flags take the platform default', async () => {
    const { flags } = (await load({})).tenant;
    expect(Object.keys(flags).filter((id) => !flags[id])).toEqual([
      'MOBILENUMREG3',
      'REGMOBVERF3',
      'ONECLICKREG3',
      'MOBILEVERCODELOGIN3',
      'CHNGPASSVERIF3',
      'PWDEXPFORCECHANGE3',
    ]);
  });

  test.each([
    ['in the file', flag('REG3', '0', flag('DIRECTREG3', '1')), 'REG3'],
    ["in the platform's tree", [flag('REG3', '0'), flag('DIRECTREG3', '1')], 'REG3'],
    ['of another family', flag('PASS3', '0', flag('REG3', '1', flag('DIRECTREG3', '1'))), 'PASS3'],
  ])('a flag under a disabled parent %s is off, with a warning', async (_where, tree, parent) => {
    const { tenant, problems } = await load({ 'whitelabel.json': tree });
    expect(tenant.flags.DIRECTREG3).toBe(false);
    expect(problems.at(-1)).toMatchObject({
      severity: 'warning',
      message: expect.stringContaining(`DIRECTREG3 is "1" but stays off: its parent ${parent} is off`),
    });
  });

  test('a tree that nests a parent under its own child still resolves', async () => {
    const { tenant } = await load({ 'whitelabel.json': flag('DIRECTREG3', '1', flag('REG3', '1')) });
    expect([tenant.flags.REG3, tenant.flags.DIRECTREG3]).toEqual([true, true]);
  });

  test('a flag listed on and off is an error', async () => {
    expect(await problemsOf({ 'whitelabel.json': [flag('VIP3', '1'), flag('VIP3', '0')] })).toEqual([
      'error whitelabel.json:7 VIP3 is listed twice, on and off (see line 2). Keep one.',
    ]);
  });

  test('an unknown id is kept in its place, with a warning', async () => {
    const { registry, value } = await startServer({
      demo: { 'whitelabel.json': flag('REG3', '1', flag('DIRECTREG', '1')) },
    });
    expect(registry.problemsOf('demo')).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('"DIRECTREG3"') },
    ]);
    const [registration] = await value('demo.example', '/wps/system/whitelabel');
    expect(registration.childrenNodes.at(-1)).toEqual(flag('DIRECTREG', '1'));
  });

  test('a brand without games or promotions still opens on a banner', async () => {
    const { get } = await startServer({
      demo: { 'whitelabel.json': [flag('GAMELO3', '0'), flag('PROMO3', '0')] },
    });
    expect((await get('demo.example')).body).toMatch(/<h2[^>]*>(<bdi>)?Welcome to Brand demo/);
  });

  test('one gate hides the entry, closes the route and refuses the call', async () => {
    const { get, value } = await startServer({
      on: {},
      off: { 'whitelabel.json': flag('PROMO3', '0', flag('VIP3', '1')) },
    });
    const observe = async (host) => ({
      linked: (await get(host)).body.includes('href="/promotions"'),
      listed: (await get(host, '/sitemap.xml')).body.includes('/promotions'),
      page: (await get(host, '/promotions')).statusCode,
      call: (await get(host, '/wps/promotions')).statusCode,
      announced: (await value(host, '/wps/relay/MCSFE_getListAnnouncements')).promotions.length > 0,
      vip: (await value(host, '/wps/system/whitelabel'))
        .flatMap((node) => node.childrenNodes)
        .find(({ modId }) => modId === 'VIP3').enabled,
    });
    expect(await observe('on.example')).toEqual({
      linked: true,
      listed: true,
      page: 200,
      call: 200,
      announced: true,
      vip: '1',
    });
    expect(await observe('off.example')).toEqual({
      linked: false,
      listed: false,
      page: 404,
      call: 403,
      announced: false,
      vip: '0',
    });
  });

  test('a brand without a lobby still has a landing page, with no link to a game', async () => {
    const { get } = await startServer({ demo: { 'whitelabel.json': flag('GAMELO3', '0') } });
    const page = await get('demo.example');
    expect(page.statusCode).toBe(200);
    expect(page.body).not.toMatch(/href="\/(hot|rng|live)/);
  });
});

describe('jurisdictions', () => {
  const under = (jurisdiction, more) => ({ 'tenant.json': identity('demo', { jurisdiction, ...more }) });

  test('a flag cannot override a profile, and the check names it', async () => {
    const { tenant, problems } = await load({ ...under('GB'), 'whitelabel.json': flag('UPLINETRANS3', '1') });
    expect(tenant.flags.UPLINETRANS3).toBe(false);
    expect(problems).toMatchObject([
      { line: 3, message: expect.stringContaining('jurisdiction GB forces it') },
    ]);
  });

  test.each(['GB', 'BR'])('%s has no cockfight in the menu, the route or any call', async (profile) => {
    const { get, value } = await startServer({ demo: under(profile), free: {} });
    const search = '/wps/relay/GCSGAME_gameList?vassalage=ds88';
    expect((await value('free.example', search)).total).toBeGreaterThan(0);
    expect((await value('demo.example', search)).total).toBe(0);
    expect((await get('free.example')).body).toContain('>Cockfight<');
    expect((await get('demo.example')).body).not.toContain('>Cockfight<');
    expect((await get('demo.example', '/cockfight')).statusCode).toBe(404);
    expect(
      (await get('demo.example', '/wps/relay/GCSGAME_gameList?gameType=COCKFIGHT')).json(),
    ).toMatchObject({
      errorCode: 'not_available',
      value: { reasons: [{ kind: 'jurisdiction', profile, activity: 'cockfight' }] },
    });
  });

  test("an operator's own profile is in force", async () => {
    const own = { id: 'ZZ', name: 'Zedland', flags: { PROMO3: '0' }, minimumAge: 21 };
    const { tenant } = await load({ ...under('custom'), 'jurisdiction.json': own });
    expect([tenant.flags.PROMO3, tenant.flags.VIP3, tenant.minimumAge]).toEqual([false, false, 21]);
  });

  test.each([
    [under('BR', { languages: ['en'] }), 'Jurisdiction BR requires Portuguese'],
    [under('UK'), 'Did you mean "GB"'],
    [under('custom'), 'needs a jurisdiction.json'],
    [{ 'jurisdiction.json': { id: 'ZZ', name: 'Zedland' } }, 'not in force'],
    [under('BR', { live: true }), 'end in .bet.br'],
    [under('GB', { live: true, licensee: 'Demo Ltd' }), 'licensee.licenceUrl'],
    [under('MT', { live: true, licensee: 'Demo Ltd' }), 'licensee.address'],
    [under(undefined, { live: true }), 'needs a "jurisdiction"'],
    [under('MT', { live: true }), 'come from the sandbox'],
    [under('MT', { live: true }), 'needs a region rule'],
    [
      {
        ...under('MT', { live: true }),
        'operations.json': { regions: { blockedRanges: ['192.0.2.0/24'], countryHeader: 'Country' } },
      },
      'needs a region rule',
    ],
    [
      { ...under('MT', { live: true }), 'operations.json': { botCheck: { provider: 'none' } } },
      'needs a bot check',
    ],
  ])('%j is not served: %s', async (files, message) => {
    const { tenant, problems } = await load(files);
    expect(tenant).toBeUndefined();
    expect(problems).toContainEqual(
      expect.objectContaining({ severity: 'error', message: expect.stringContaining(message) }),
    );
  });

  test('every page shows the licence, the age and the harm message, whatever the layout', async () => {
    const licensee = {
      name: 'Demo Ltd',
      address: '1 Quay, Valletta',
      licenceNumber: 'X/1',
      licenceUrl: 'https://register.example/1',
    };
    const { get } = await startServer({
      demo: { ...under('MT', { licensee }), 'layout.json': { footer: [] } },
    });
    for (const path of ['/', '/rng', '/nowhere']) {
      const [footer] = /<footer.*<\/footer>/s.exec((await get('demo.example', path)).body);
      for (const text of [
        'Demo Ltd',
        '1 Quay, Valletta',
        'Licence X/1',
        'href="https://register.example/1"',
        'aged 18',
        'addictive',
      ]) {
        expect(footer).toContain(text);
      }
    }
  });
});
