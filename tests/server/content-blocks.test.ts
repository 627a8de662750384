import { expect, test } from 'vitest';
import { identity } from '../support/folders';
import { problemsOf } from '../support/load';
import { flat, WEBM } from '../support/pictures';
import { brand, startBrand } from '../support/visitor';

const ASSETS = {
  'assets/hills.png': await flat(1600, 900).png().toBuffer(),
  'assets/square.png': await flat(600, 600).png().toBuffer(),
  'assets/intro.webm': WEBM,
  'assets/intro.vtt': 'WEBVTT\n\n00:00.000 --> 00:02.000\nHello\n',
};

const HILLS = { image: 'hills.png', alt: 'Hills' };

const CATALOGUE = `gameCode,name,vassalage,vendorName,gameType,hot,tags
moon,Moon,NORTH,North Studio,RNG,yes,"Jackpot, Buy Bonus"
star,Star,SOUTH,,RNG,yes,
reef,Reef,SOUTH,,FISH,,jackpot
duel,Duel,SOUTH,,PVP,,jackpot
`;

const pageOf = (blocks, files) => ({ 'pages/offer.json': { title: 'Offer', blocks }, ...files });

/** A server whose brand has these blocks at /offer. `main` gives the HTML of that page's content. */
async function serve(blocks, { files, ...settings } = {}, otherBrands = {}) {
  const server = await startBrand(
    { ...settings, files: pageOf(blocks, { ...ASSETS, ...files }) },
    otherBrands,
  );
  const main = async (url = '/offer') =>
    /<main.*<\/main>/s.exec((await server.get('demo.example', url)).body)[0];
  return Object.assign(server, { main });
}

/** The text of each element with this tag. */
const textsOf = (html, tag) =>
  Array.from(html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs')), ([, inner]) =>
    inner.replace(/<[^>]*>/g, ''),
  );

test('a first hero has the one h1 and the one urgent picture, and a button to a closed page is left out', async () => {
  const buttons = [
    { label: 'My profile', link: '/member/profile' },
    { label: 'Help', link: '/help' },
  ];
  const { main } = await serve([
    { type: 'hero', title: '<b>Big</b> night', ...HILLS, buttons, smallPrint: '18+. Terms apply.' },
    { type: 'hero', title: 'Second', layout: 'split', ...HILLS },
    { type: 'cards', items: [{ title: 'Closed', link: '/member/profile', label: 'Open it' }] },
    { type: 'steps', title: 'How', items: [{ title: 'Join' }] },
  ]);
  const html = await main();
  expect(['h1', 'h2', 'h3'].map((tag) => textsOf(html, tag))).toEqual([
    ['&lt;b&gt;Big&lt;/b&gt; night'],
    ['Second', 'Closed', 'How'],
    ['Join'],
  ]);
  expect(html.match(/loading="\w+"/g)).toEqual(['loading="eager"', 'loading="lazy"']);
  expect(textsOf(html, 'a')).toEqual(['Help']);
  expect(html).toMatch(/data-style="primary"/);
  expect(html).toContain('18+. Terms apply.');
});

test('finished artwork is not cropped, and cards are cropped only if their pictures differ in shape', async () => {
  const { main } = await serve([
    { type: 'hero', ...HILLS },
    { type: 'cards', items: [HILLS, HILLS] },
    { type: 'cards', items: [HILLS, { image: 'square.png', alt: '' }] },
    { type: 'image', ...HILLS },
  ]);
  const cropped = Array.from((await main()).matchAll(/data-cropped="(\w+)"/g), ([, is]) => is);
  expect(cropped).toEqual(['false', 'false', 'false', 'true', 'true', 'false']);
});

test("a table has real headers and a question its answer, in the reader's language", async () => {
  const { main } = await serve(
    [
      { type: 'table', headers: ['', { en: 'Fee', de: 'Gebühr' }], rows: [[{ en: 'Card', de: 'Karte' }, 2]] },
      { type: 'faq', items: [{ question: { en: 'Why?', de: 'Warum?' }, answer: '<b>Darum</b>' }] },
    ],
    { tenant: { languages: ['en', 'de'] } },
  );
  const html = await main('/offer?lang=de');
  expect([textsOf(html, 'th'), textsOf(html, 'td')]).toEqual([
    ['Gebühr', 'Karte'],
    ['', '2'],
  ]);
  expect(html.match(/scope="\w+"/g)).toEqual(['scope="col"', 'scope="row"']);
  expect(html).toMatch(/<details.*<summary.*Warum\?.*<\/summary>.*<b>Darum<\/b>.*<\/details>/);
});

test('an embed is a link, and only the brand that has one may frame its player, from every page', async () => {
  const url = { en: 'youtu.be/aB3_dE-6hI9', de: 'https://vimeo.com/123456' };
  const own = { type: 'video', video: 'intro.webm', poster: 'hills.png', captions: 'intro.vtt' };
  const { main, get } = await serve(
    [{ type: 'columns', columns: [[{ type: 'video', url }], [own]] }],
    {},
    { other: brand('other', { files: pageOf([own], ASSETS) }) },
  );
  const html = await main();
  expect(html).toContain('href="https://www.youtube.com/watch?v=aB3_dE-6hI9"');
  expect(html).not.toMatch(/<iframe|src="https?:/);
  expect(html).toMatch(
    /<video[^>]* poster="\/brand\/resized\/[^>]* preload="none"[^>]*><track kind="captions"/,
  );
  const framesOf = async (...request) =>
    /frame-src[^;]*/.exec((await get(...request)).headers['content-security-policy'])[0];
  expect(await framesOf('demo.example', '/')).toBe(
    "frame-src 'self' https://www.youtube-nocookie.com https://player.vimeo.com",
  );
  expect(await framesOf('other.example', '/offer')).toBe("frame-src 'self'");
});

test("a countdown names its date in the brand's time zone, caches no figures, and says when it is over", async () => {
  const buttons = [{ label: 'Take part', link: '/help' }];
  const { main, clock } = await serve(
    [{ type: 'countdown', title: 'The final', text: 'Still open', to: '2031-07-01 18:00', buttons }],
    { tenant: { timeZone: 'Europe/Berlin' } },
  );
  const before = await main();
  expect(before).toContain('dateTime="2031-07-01T16:00:00.000Z"');
  expect(textsOf(before, 'time')).toEqual([
    expect.stringMatching(/^Tuesday, July 1, 2031 at 6:00\sPM GMT\+2$/),
  ]);
  expect([textsOf(before, 'b'), textsOf(before, 'a')]).toEqual([['–', '–', '–', '–'], ['Take part']]);

  clock.now = Date.parse('2031-07-01T16:00:00Z');
  await expect.poll(main).toContain('This countdown has ended.');
  const after = await main();
  expect(after).not.toMatch(/role="timer"|Still open|Take part/);
  expect(textsOf(after, 'time')).toEqual(textsOf(before, 'time'));
});

test('rails show picked games in their order, a vendor or a tag, and only what the brand offers', async () => {
  const blocks = [
    { type: 'gameRail', games: ['reef', 'duel', 'moon'] },
    { type: 'gameRail', vendor: 'north' },
    { type: 'gameRail', title: 'Jackpots', tag: 'JACKPOT' },
    { type: 'gameRail', title: 'None', games: ['duel'] },
    { type: 'categoryRail', category: 'FISH', tag: 'jackpot' },
    { type: 'hotGames', tag: 'buy bonus' },
  ];
  const settings = {
    operations: { catalogue: { categories: ['RNG', 'FISH'] } },
    files: { 'catalogue.csv': CATALOGUE },
  };
  const html = await (await serve(blocks, settings)).main();
  expect(
    html
      .split('<section')
      .slice(1)
      .map((rail) => [...textsOf(rail, 'h2'), ...textsOf(rail, 'b')]),
  ).toEqual([
    ['Featured', 'Reef', 'Moon'],
    ['North Studio', 'Moon'],
    ['Jackpots', 'Moon', 'Reef'],
    ['Fishing', 'Reef'],
    ['Hot games', 'Moon'],
  ]);
  expect(html).toContain('href="/fish?tag=jackpot"');
  const closed = await serve(blocks, { ...settings, flags: { GAMELO3: 0 } });
  expect(textsOf(await closed.main(), 'h2')).toEqual([]);
});

test.each([
  [{ type: 'video' }, /^error .* give it a "video" in assets\/, or the "url"/],
  [{ type: 'video', video: 'intro.webm', url: 'vimeo.com/1' }, /^error .* Keep one of the two/],
  [{ type: 'video', url: 'https://videos.example/1' }, /^error .* not the address of one video/],
  [{ type: 'video', url: 'vimeo.com/1', captions: 'intro.vtt' }, /^warning .* not used with a url/],
  [
    { type: 'table', headers: ['A', 'B'], rows: [['1', '2'], ['3']] },
    /^error .* rows\[1\]: it has 1 cell, and "headers" has 2/,
  ],
  [{ type: 'countdown', to: 'in 24 hours' }, /^error .* is not a date/],
  [{ type: 'cards', items: [{ title: 'A', label: 'More' }] }, /^warning .* the card has no "link"/],
  [{ type: 'faq', items: [] }, /^error .* it is empty/],
  [{ type: 'image' }, /^warning .* shows no picture/],
  [{ type: 'gameRail', games: ['moon', 'stra'] }, /^warning .* no game "stra". Did you mean "star"/],
  [{ type: 'gameRail', vendor: 'NORHT' }, /^warning .* no vendor "NORHT". Did you mean "NORTH"/],
  [
    { type: 'categoryRail', category: 'RNG', tag: 'Jackpots' },
    /^warning .* no tag "jackpots". Did you mean "jackpot"/,
  ],
  [{ type: 'gameRail', games: ['duel'] }, /^warning .* operations.json hides the game "duel"/],
])('check names the mistake in %j', async (block, message) => {
  const files = {
    ...ASSETS,
    'tenant.json': identity('demo'),
    'catalogue.csv': CATALOGUE,
    'operations.json': { catalogue: { hiddenGames: ['duel'] } },
  };
  const problems = (await problemsOf(pageOf([block], files))).filter((each) =>
    each.includes('pages/offer.json'),
  );
  expect(problems).toEqual([expect.stringMatching(message)]);
});
