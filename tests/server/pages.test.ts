import { createHash } from 'node:crypto';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { identity } from '../support/folders';
import { startServer } from '../support/server';

describe('the page cache', () => {
  test('renders a cold page once, whatever its spelling or query', async () => {
    const { get, renders } = await startServer({ demo: {} });
    const urls = [
      '/',
      '/index',
      '/index.html',
      '/HOME/',
      '/?a=1',
      '/?b=2',
      '/inHouse',
      '/inhouse?page=2',
      '/x',
      '/y/z',
    ];
    const replies = await Promise.all([...urls, ...urls].map((url) => get('demo.example', url)));
    expect(renders.toSorted()).toEqual(['/', '/404', '/inHouse']);
    expect(replies.slice(0, 10).map(({ statusCode }) => statusCode)).toEqual([
      ...Array(8).fill(200),
      404,
      404,
    ]);
  });

  test('serves a page older than a minute while it renders the next', async () => {
    const notice = { title: 'Doors open', content: 'Now', startsAt: '2027-01-15 13:00:30' };
    const { get, clock, renders } = await startServer({ demo: { 'content/announcements.json': [notice] } });
    const shown = async () => (await get('demo.example')).body.includes('Doors open');
    expect(await shown()).toBe(false);
    clock.now += 59_999;
    expect([await shown(), renders.length]).toEqual([false, 1]);
    clock.now += 1;
    expect(await shown()).toBe(false);
    await expect.poll(shown, { timeout: 20_000 }).toBe(true);
    expect(renders).toHaveLength(2);
  });

  test('renders a stale page again only if what it shows has changed', async () => {
    const notice = { title: 'Doors open', content: 'Now', startsAt: '2027-01-15 13:00:30' };
    const { get, clock, renders } = await startServer({
      quiet: {},
      demo: { 'content/announcements.json': [notice] },
    });
    const visitBoth = async () => (await get('quiet.example', '/help'), (await get('demo.example')).body);
    await visitBoth();
    clock.now += 60_000;
    // Stale pages are looked at in turn, so once the second has changed the first has been passed over.
    await expect.poll(visitBoth, { timeout: 20_000 }).toContain('Doors open');
    expect(renders).toEqual(['/help', '/', '/']);
  });

  test('sends the same page in each encoding, and 304 for one the browser has', async () => {
    const { get } = await startServer({ demo: {} });
    const plain = await get('demo.example', '/', { 'accept-encoding': 'br;q=0' });
    expect(
      brotliDecompressSync(
        (await get('demo.example', '/', { 'accept-encoding': 'gzip, br' })).rawPayload,
      ).toString(),
    ).toBe(plain.body);
    expect(
      gunzipSync((await get('demo.example', '/', { 'accept-encoding': 'gzip' })).rawPayload).toString(),
    ).toBe(plain.body);
    expect((await get('demo.example', '/', { 'if-none-match': plain.headers.etag })).statusCode).toBe(304);
    const statusWith = async (tags) => (await get('demo.example', '/', { 'if-none-match': tags })).statusCode;
    expect(await statusWith(`"older", ${plain.headers.etag}`)).toBe(304);
    expect(await statusWith('"older"')).toBe(200);
  });
});

describe('a page', () => {
  test('has its content, title, description, canonical, alternates and Open Graph', async () => {
    const description = { en: 'Games', 'pt-BR': 'Jogos' };
    const { get } = await startServer({ demo: { 'tenant.json': identity('demo', { description }) } });
    const { body } = await get('demo.example', '/RNG?lang=pt-BR&junk=1');
    for (const part of [
      '<title>Caça-níqueis · Brand demo</title>',
      '<meta name="description" content="Jogos">',
      '<link rel="canonical" href="http://demo.example/rng?lang=pt-BR">',
      'hreflang="x-default" href="http://demo.example/rng"',
      '<meta property="og:locale" content="pt_BR">',
      'Só dinheiro fictício',
    ]) {
      expect(body).toContain(part);
    }
    expect(body.match(/src="\/art\/tile\//g)).toHaveLength(36);
    expect((await get('demo.example', '/nowhere')).body).toContain('<meta name="robots" content="noindex">');
  });

  test('allows only its own scripts, the inline one by hash', async () => {
    const { body, headers } = await (await startServer({ demo: {} })).get('demo.example');
    const inline = [...body.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) =>
      createHash('sha256').update(code).digest('base64'),
    );
    expect(inline).toHaveLength(1);
    expect(headers['content-security-policy']).toContain(`script-src 'self' 'sha256-${inline[0]}';`);
  });

  test("keeps a brand's text as text, and drops script from its HTML", async () => {
    const name = '</script><b id="x">&';
    const html =
      '<p onclick="go()">Hi <a href="javascript:go()">there</a></p><script>go()</script><iframe src="/"></iframe>';
    const { get } = await startServer({
      demo: {
        'tenant.json': identity('demo', { name }),
        'layout.json': { landing: [{ type: 'richText', html }] },
      },
    });
    const { body } = await get('demo.example');
    expect(body).not.toMatch(/<b id|go\(\)|iframe/);
    expect(body).toContain('<title>&lt;/script&gt;&lt;b id=&quot;x&quot;&gt;&amp; ·');
    expect(body).toContain('<p>Hi <a rel="noopener">there</a></p>');
    expect((await get('demo.example', '/manifest.webmanifest')).json().name).toBe(name);
  });

  test('has a favicon, home-screen icons and a share picture of the stated sizes', async () => {
    const { get } = await startServer({ demo: { 'theme.json': { brand: '#e11d48' } } });
    const { body } = await get('demo.example');
    expect((await get('demo.example', /rel="icon" href="([^"]+)/.exec(body)[1])).body).toContain('#e11d48');
    const { icons } = (await get('demo.example', '/manifest.webmanifest')).json();
    const share = /og:image" content="http:\/\/demo.example([^"]+)/.exec(body)[1];
    for (const { src, sizes } of [
      ...icons,
      { src: share, sizes: '1200x630' },
      { src: '/favicon.ico', sizes: '48x48' },
    ]) {
      const { width, height } = await sharp((await get('demo.example', src)).rawPayload).metadata();
      expect(`${width}x${height}`).toBe(sizes);
    }
  });

  test('lists only categories that are offered and have a vendor, Hot first and Promotions last', async () => {
    const catalogue = { categories: ['lott', 'SPORTS', 'FISH'], hiddenVendors: ['IBC', 'SBT', 'ug'] };
    const { get } = await startServer({ demo: { 'operations.json': { catalogue } } });
    const [nav] = /<nav.*?<\/nav>/s.exec((await get('demo.example')).body);
    expect([...nav.matchAll(/href="([^"]+)"/g)].map(([, href]) => href)).toEqual([
      '/hot',
      '/lott',
      '/fish',
      '/promotions',
    ]);
    expect((await get('demo.example', '/rng')).statusCode).toBe(404);
  });
});

describe('calls', () => {
  const list = '/wps/relay/GCSGAME_gameList';

  test('the game list filters, searches and pages', async () => {
    const { value } = await startServer({ demo: {} });
    const all = await value('demo.example', `${list}?gameType=fish&vassalage=ag&search=&pageSize=200`);
    expect(all.content.map(({ gameType, vassalage }) => gameType + vassalage)).toEqual(
      Array(90).fill('FISHAG'),
    );
    expect(await value('demo.example', `${list}?gameType=FISH&vassalage=AG&pageSize=40&pageNum=3`)).toEqual({
      content: all.content.slice(80),
      pageNum: 3,
      totalPages: 3,
      total: 90,
    });
    const [game] = all.content;
    const search = encodeURIComponent(` ${game.name.toUpperCase().replace(/[AEO]/, '$&\u0301')}`);
    expect((await value('demo.example', `${list}?search=${search}`)).content[0]).toEqual(game);
  });

  test.each([
    [`${list}?pageSize=201`, 400, 'pageSize is not valid (must be <= 200).'],
    [`${list}?pageNum=1e3`, 400, 'pageNum is not valid (must be integer).'],
    ['/wps/system/contacts/check', 400, 'contact is required.'],
    ['/wps/%zz', 400, expect.stringContaining('could not be read')],
    ['/art/tile/unicorn-1-1.svg', 404, 'There is nothing at this address.'],
  ])('%s is refused', async (url, status, message) => {
    const reply = await (await startServer({ demo: {} })).get('demo.example', url);
    expect([reply.statusCode, reply.json()]).toMatchObject([status, { success: false, message }]);
  });

  test("content runs from its start up to its end, in the brand's time zone", async () => {
    const promotion = {
      id: 'spring',
      type: 'daily',
      title: 'A',
      summary: 'B',
      startsAt: '2027-03-28',
      endsAt: '2027-03-29',
    };
    const { value, clock } = await startServer({ demo: { 'content/promotions.json': [promotion] } });
    const running = [];
    // Malta's clocks go forward that night, so the day has 23 hours.
    for (const moment of ['27T22:59:59', '27T23:00:00', '28T21:59:59', '28T22:00:00']) {
      clock.now = Date.parse(`2027-03-${moment}Z`);
      running.push((await value('demo.example', '/wps/promotions')).length);
    }
    expect(running).toEqual([0, 1, 1, 0]);
  });

  test('the contact check knows every spelling of an official contact, and no look-alike', async () => {
    const more = {
      resources: { whatsapp: 'https://wa.me/35699001122', telegram: 'https://chat.example/demo' },
      footer: { officialContacts: ['@Demo_Help'] },
    };
    const { value } = await startServer({ demo: { 'tenant.json': identity('demo', more) } });
    const check = async (contact) =>
      (await value('demo.example', `/wps/system/contacts/check?contact=${encodeURIComponent(contact)}`))
        .official;
    for (const contact of [
      'demo_help',
      ' @DEMO_HELP',
      '+356 9900 1122',
      '٣٥٦٩٩٠٠١١٢٢',
      'chat.example/Demo/',
      'https://www.demo.example/rng',
    ]) {
      expect(await check(contact), contact).toBe(true);
    }
    for (const contact of [
      '@demo_he1p',
      'dеmo.example',
      'demo.example.bad.example',
      'https://demo.example@bad.example',
      'chat.example/demo2',
      'chat.example',
    ]) {
      expect(await check(contact), contact).toBe(false);
    }
  });
});
