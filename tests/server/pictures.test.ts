import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { sharePictureUrl } from '@/server/platform/content/pictures';
import { revisionOf, sourceOf } from '@/server/tenants/compile/revision';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import { resizedUrl } from '@/shared/pictures/picture-urls';
import { writeTenant } from '../support/folders';
import { load, problemsOf } from '../support/load';
import { flat, mp4, noise, ORANGE, pixelOf, WEBM } from '../support/pictures';
import { startServer } from '../support/server';

const ANNOUNCEMENTS = '/wps/relay/MCSFE_getListAnnouncements';

async function serve(files) {
  const server = await startServer({ demo: files, other: {} });
  const tenant = server.registry.byId('demo');
  return {
    ...server,
    tenant,
    assets: tenant.assets,
    fetch: (url, headers?) => server.get('demo.example', url, headers),
  };
}

const png = (width, height) => flat(width, height).png().toBuffer();

describe('resized copies', () => {
  test('come in the listed widths, are never enlarged, and are made once', async () => {
    const { fetch, assets } = await serve({ 'assets/a.png': await png(1000, 500) });
    const read = vi.spyOn(AssetStore.prototype, 'read');
    const replies = await Promise.all(
      [360, 360, 1280, 2560].map((width) => fetch(resizedUrl(assets['a.png'], width))),
    );
    const sizes = await Promise.all(replies.map(({ rawPayload }) => sharp(rawPayload).metadata()));
    expect(sizes.map(({ format, width }) => `${format} ${width}`)).toEqual([
      'webp 360',
      'webp 360',
      'webp 1000',
      'webp 1000',
    ]);
    expect(replies[0].headers['cache-control']).toContain('immutable');
    await fetch(resizedUrl(assets['a.png'], 360));
    expect(read).toHaveBeenCalledTimes(2);
    read.mockRestore();
  });

  test("no other width, other kind of file or other brand's picture can be asked for", async () => {
    const { fetch, get, assets } = await serve({ 'assets/a.png': await png(), 'assets/a.mp4': mp4() });
    const replies = await Promise.all([
      ...[361, 0, '0360', '3.6e2'].map((width) => fetch(resizedUrl(assets['a.png'], width))),
      fetch(resizedUrl(assets['a.mp4'], 360)),
      fetch(resizedUrl(assets['a.png'], 360).replace('.webp', '.avif')),
      get('other.example', resizedUrl(assets['a.png'], 360)),
      get('other.example', sharePictureUrl({ revision: '' }, assets['a.png'])),
    ]);
    expect(new Set(replies.map(({ statusCode }) => statusCode))).toEqual(new Set([404]));
  });

  test('sizes are no part of the revision, and are kept with it', async () => {
    const { tenant, assets, directory, anotherNode } = await serve({ 'assets/a.png': await png(90, 30) });
    const { pictures, ...unmeasured } = sourceOf(tenant, tenant.definitions);
    expect(pictures).toEqual({ [assets['a.png']]: { width: 90, height: 30, colour: '#e65a1e' } });
    expect(revisionOf(unmeasured)).toBe(tenant.revision);
    writeTenant(directory, 'demo', { 'tenant.json': '{' });
    expect((await anotherNode()).registry.byId('demo').pictures).toEqual(pictures);
  });

  test('an <img> in HTML gets its size and its copies', async () => {
    const content = '<img src="a.png" alt="A > B"><img src="a.png" alt="" width="100" height="7">';
    const { value, assets } = await serve({
      'assets/a.png': await png(200, 50),
      'content/announcements.json': [{ title: 'Hi', content }],
    });
    const [whole, small] = (await value('demo.example', ANNOUNCEMENTS)).notices[0].content.split('/>');
    expect(whole).toContain('width="200" height="50"');
    expect(whole).toContain(
      `${resizedUrl(assets['a.png'], 240)} 200w" sizes="(max-width: 200px) 100vw, 200px"`,
    );
    expect(small.match(/(width|height)="\d+"/g)).toEqual(['width="100"', 'height="25"']);
  });
});

describe('pictured content', () => {
  const files = async (more) => ({
    'assets/en.png': await png(300, 100),
    'assets/pt.png': await png(600, 100),
    'assets/phone.png': await png(90, 60),
    ...more,
  });

  test("a banner has its language's picture, and never another language's on a phone", async () => {
    const banner = {
      image: { en: 'en.png', 'pt-BR': 'pt.png' },
      phoneImage: { en: 'phone.png' },
      alt: { en: 'Race', 'pt-BR': 'Corrida' },
      focus: { en: 'Top Right', 'pt-BR': '20%, 70%' },
      smallPrint: '18+',
    };
    const { value, assets } = await serve(await files({ 'content/banners.json': [banner] }));
    const shownIn = async (language) => (await value('demo.example', ANNOUNCEMENTS, { language })).banners[0];
    const colour = '#e65a1e';
    expect(await shownIn('en')).toMatchObject({
      title: '',
      smallPrint: '18+',
      picture: {
        url: assets['en.png'],
        alt: 'Race',
        focus: '100% 0%',
        phone: { url: assets['phone.png'], width: 90, height: 60 },
      },
    });
    expect((await shownIn('pt-BR')).picture).toEqual({
      url: assets['pt.png'],
      width: 600,
      height: 100,
      colour,
      alt: 'Corrida',
      focus: '20% 70%',
    });
  });

  test("a promotion's small print goes wherever it is advertised", async () => {
    const { value } = await serve({
      'content/promotions.json': [
        { id: 'race', type: 'daily', title: 'Race', summary: 'Run.', smallPrint: '18+' },
      ],
      'content/popups.json': [
        { execution: 'B', title: 'Race', promotion: 'race', smallPrint: 'Fridays only.' },
      ],
    });
    const { promotions, popups } = await value('demo.example', ANNOUNCEMENTS);
    expect([promotions[0].conditions, popups[0].conditions]).toEqual([['18+'], ['Fridays only.', '18+']]);
  });

  test.each([
    [{ image: 'en.png', alt: '' }, undefined],
    [{ title: 'Generated art needs no alt' }, undefined],
    [{ image: 'en.png' }, /^warning content\/banners.json:3 .*"alt"/],
    [{ phoneImage: 'en.png', alt: null }, /^warning .*"alt"/],
    [{ link: '/hot' }, /^error .*"title" or an "image"/],
    [{ image: 'film.mp4', alt: '' }, /^error .*is not one of \.svg/],
    ...['120% 0%', 'left right', '0.5 0.5', 'top left top'].map((focus) => [
      { image: 'en.png', alt: '', focus },
      /^error .*is not a point/,
    ]),
  ])('the banner %j', async (banner, problem) => {
    expect(await problemsOf(await files({ 'content/banners.json': [banner] }))).toEqual(
      problem ? [expect.stringMatching(problem)] : [],
    );
  });

  test('a picture without alt is warned of in blocks and in HTML', async () => {
    const html = '<img src="en.png" alt=""><img alt src="phone.png"><IMG SRC=pt.png title="alt=x">';
    const columns = [[{ type: 'richText', html }], [{ type: 'image', image: 'en.png' }]];
    const problems = await problemsOf(
      await files({ 'pages/club.json': { title: 'Club', blocks: [{ type: 'columns', columns }] } }),
    );
    expect(problems.filter((problem) => /no "?alt/.test(problem))).toEqual([
      expect.stringMatching(/^warning pages\/club.json.*"pt.png"/),
      expect.stringMatching(/^warning pages\/club.json.*columns\[1\]\[0\]/),
    ]);
  });

  test.each([
    ['4:3', '4/3'],
    ['300 × 200', '300/200'],
    [1.5, '1.5/1'],
    ['10:1', undefined],
    ['0:0', undefined],
    ['wide', undefined],
  ])('tileRatio %j', async (tileRatio, expected) => {
    expect((await load({ 'theme.json': { tileRatio } })).tenant?.theme.tileRatio).toBe(expected);
  });
});

test.each([
  [{ phoneImage: 'tall.png' }, /^warning content\/banners.json.*phoneImage.*60 × 90.*300 × 100.*on a phone/],
  [{ image: 'tall.png' }, /^warning .*image.*on a desktop/],
  [{ image: 'near.png' }],
  [{ image: 'tall.png', title: 'A photograph is cropped' }],
  [{ image: 'tall.png', groupName: 'w_login' }],
  [{ image: 'tall.png', startsAt: '2030-01-01T00:00:00Z' }],
])(
  'artwork of another shape is warned of only if it shares a carousel: %j',
  async (other, warning = undefined) => {
    const banner = { image: 'wide.png', alt: '' };
    expect(
      await problemsOf({
        'assets/wide.png': await png(300, 100),
        'assets/near.png': await png(250, 100),
        'assets/tall.png': await png(60, 90),
        'content/banners.json': [
          { ...banner, endsAt: '2030-01-01T00:00:00Z' },
          { ...banner, ...other },
        ],
      }),
    ).toEqual(warning ? [expect.stringMatching(warning)] : []);
  },
);

test("a game's name has its own direction, so that a right-to-left page cuts off its end", async () => {
  const { body } = await (await serve({})).fetch('/');
  expect(body).toMatch(/data-part="game-tile"(?:(?!<\/a>).)*<b dir="auto">[^<]+<\/b> <small dir="auto">/);
});

describe('icons and share pictures', () => {
  const disc = (fill) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r=".9" fill="${fill}"/></svg>`;
  const plated = disc('#111').replace('</svg>', '<circle cx="1" cy="1" r=".3" fill="#fff"/></svg>');

  test.each([
    ['navy', [255, 255, 255]],
    ['white', [17, 17, 17]],
  ])('a %s touch icon is opaque, on a ground that it stands out on', async (fill, ground) => {
    const { fetch } = await serve({ 'assets/icon.svg': disc(fill) });
    expect(await pixelOf((await fetch('/brand/icon-180.png')).rawPayload)).toEqual(ground);
    expect((await pixelOf((await fetch('/favicon.ico')).rawPayload))[3]).toBe(0);
  });

  test.each([
    [{ 'assets/icon.svg': disc('black') }, 'black', true],
    [{ 'assets/icon.svg': disc('white'), 'assets/logo.svg': disc('red') }, 'white', false],
    [{ 'assets/icon.svg': plated }, 'white', false],
    [{ 'assets/logo.svg': disc('black') }, 'black', true],
    [{ 'assets/logo.svg': disc('black'), 'assets/logo-dark.svg': disc('white') }, 'white', false],
  ])("a generated share picture shows the brand's own mark, case %#", async (files, mark, hasPlate) => {
    const { rawPayload } = await (await serve(files)).fetch('/brand/share.jpg');
    const [centre, corner] = [await pixelOf(rawPayload, 290, 315), await pixelOf(rawPayload, 165, 190)];
    for (const value of centre) expect(value).toBeCloseTo(mark === 'white' ? 255 : 0, -1);
    expect(Math.min(...corner) > 245).toBe(hasPlate);
  });

  const LIGHT = { mode: 'light', lockMode: true };

  test.each([
    [{ ...LIGHT, header: '#101010' }, { logo: disc('#111') }, /logo.svg.* the header \(#101010\).*logo-dark/],
    [{ ...LIGHT, footer: '#101010' }, { logo: disc('#111') }, /logo.svg.* the footer \(#101010\)/],
    [{}, { logo: disc('#111') }, /logo.svg.* in dark mode.*logo-dark/],
    [LIGHT, { 'logo-dark': disc('#fff') }, /logo-dark.svg.* in light mode.*dark version as assets\/logo\./],
    [LIGHT, { logo: disc('#111') }],
    [{ header: '#101010' }, { logo: disc('#111'), 'logo-dark': disc('#fff') }],
    [{ header: '#101010' }, { logo: plated }],
  ])('a logo is warned of only if it would vanish, case %#', async (theme, logos, warning = undefined) => {
    const files = Object.entries(logos).map(([stem, svg]) => [`assets/${stem}.svg`, svg]);
    expect(await problemsOf({ 'theme.json': theme, ...Object.fromEntries(files) })).toEqual(
      warning ? [expect.stringMatching(warning)] : [],
    );
  });

  test('share pictures are under 300 kB, whatever they are made from', async () => {
    const { fetch, get, tenant, assets } = await serve({
      'assets/share.png': await noise(1200, 630).png().toBuffer(),
      'assets/tall.png': await png(100, 900),
    });
    const { pathname } = new URL(/og:image" content="([^"]+)/.exec((await fetch('/')).body)[1]);
    const tall = await fetch(sharePictureUrl(tenant, assets['tall.png']));
    for (const { rawPayload } of [await fetch(pathname), await get('other.example', pathname), tall]) {
      expect(await sharp(rawPayload).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
      expect(rawPayload.length).toBeLessThan(300_000);
    }
    expect((await pixelOf(tall.rawPayload))[0]).toBeCloseTo(ORANGE[0], -1);
  });
});

describe('video', () => {
  test('is served by range, without the place where it was filmed', async () => {
    const { fetch, assets } = await serve({ 'assets/a.mp4': mp4(), 'assets/a.webm': WEBM });
    const { length } = mp4();
    const whole = await fetch(assets['a.mp4']);
    expect(whole.headers).toMatchObject({ 'content-type': 'video/mp4', 'accept-ranges': 'bytes' });
    expect([whole.rawPayload.length, whole.body.includes('+35.8989')]).toEqual([length, false]);
    const part = async (range) => {
      const { statusCode, headers, body } = await fetch(assets['a.mp4'], { range });
      return [statusCode, headers['content-range'], body];
    };
    expect(await part('bytes=4-7')).toEqual([206, `bytes 4-7/${length}`, 'ftyp']);
    expect(await part('bytes=-6')).toEqual([206, `bytes ${length - 6}-${length - 1}/${length}`, 'frames']);
    expect(await part(`bytes=${length}-`)).toEqual([416, `bytes */${length}`, '']);
    expect(await part('nonsense')).toEqual([200, undefined, whole.body]);
    expect((await fetch(assets['a.webm'])).headers['content-type']).toBe('video/webm');
  });

  test('captions are served as UTF-8, however they were saved', async () => {
    const text = 'WEBVTT\n\n00:01.000 --> 00:02.000\nXin chào';
    const { fetch, assets } = await serve({ 'assets/a.vtt': Buffer.from(`\uFEFF${text}`, 'utf16le') });
    const { headers, body } = await fetch(assets['a.vtt']);
    expect([headers['content-type'], body]).toEqual(['text/vtt; charset=utf-8', text]);
  });
});
