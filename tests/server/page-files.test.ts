import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { redirectsOf } from '@/shared/pages/redirects';
import { marqueeHere } from '../support/command-here';
import { flag, identity, writeFiles, writeTenant } from '../support/folders';
import { load, loadTenant, problemsOf, tenantsFolder } from '../support/load';

const text = (html, more) => ({ type: 'richText', html, ...more });
const page = (...blocks) => ({ title: 'A page', blocks });
const redirects = (...pairs) => ({ 'layout.json': { redirects: pairs.map(([from, to]) => ({ from, to })) } });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const banner = (link) => ({ 'content/banners.json': [{ title: 'Hello', link }] });

test("every block's sample is valid on a page and inside columns, in a brand with no other files", async () => {
  const samples = Object.entries(DEFINITIONS.blocks).map(([type, { sample }]) => ({ type, ...sample }));
  expect(samples.map(({ type }) => type)).toEqual(expect.arrayContaining(['columns', 'richText']));
  const problems = await problemsOf({
    'pages/all.json': page(...samples, { type: 'columns', columns: [samples] }),
  });
  expect(problems.filter((problem) => problem.startsWith('error'))).toEqual([]);
});

describe('check names', () => {
  test.each([
    [
      'a built-in path',
      { 'pages/Promotions.json': page() },
      /^error pages\/Promotions.json:1 \/promotions is a built-in path/,
    ],
    ["a built-in path's alias", { 'pages/home.json': page() }, /^error .* \/home is a built-in path/],
    ['the landing page', { 'pages/index.json': page() }, /^error .*"landing" in layout.json/],
    ['a path with parameters', { 'pages/gameListCenter/a/b.json': page() }, /^error .* built-in path/],
    ["the server's own path", { 'pages/wps/x.json': page() }, /^error .* built-in path/],
    ['the back office', { 'pages/office.json': page() }, /^error .* built-in path/],
    [
      'a name that cannot be a path',
      { 'pages/vip club.json': page() },
      /^error .*"\/vip club" cannot be one/,
    ],
    [
      'two files for one path',
      { 'pages/a.json': page(), 'pages/a/index.json': page() },
      /^error .* are both \/a\./,
    ],
    [
      'a page in another format',
      { 'pages/vip.yaml': 'title: VIP' },
      /^error .*Did you mean "pages\/vip.json"/,
    ],
    ['a misspelt folder', { 'page/vip.json': page() }, /^error .*Did you mean "pages\/vip.json"/],
    ['a page that is ignored', { 'pages/vip.html': '<p>' }, /^warning pages\/vip.html:1 .* ignored/],
    ['a page without a title', { 'pages/a.json': { blocks: [] } }, /^error .* title: missing/],
    [
      'a misspelt key inside columns',
      { 'pages/a.json': page({ type: 'columns', columns: [[text('a', { stile: {} })]] }) },
      /^error pages\/a.json:11 blocks\[0\].columns\[0\]\[0\].stile: unknown key. Did you mean "style"/,
    ],
    [
      'an id used twice',
      { 'pages/a.json': page(text('a', { id: 'x' }), text('b', { id: 'x' })) },
      /^error .*"x" is used twice/,
    ],
    [
      'too few widths',
      { 'pages/a.json': page({ type: 'columns', columns: [[], []], widths: [1] }) },
      /^error .*each of the 2 columns/,
    ],
    [
      'a misspelt background',
      { 'pages/a.json': page(text('a', { style: { background: 'brnad' } })) },
      /^error .*Did you mean "brand"/,
    ],
    [
      'an unknown flag',
      { 'pages/a.json': page(text('a', { when: { flags: ['MISION3'] } })) },
      /^warning .*no flag MISION3.*"MISSION3"/,
    ],
    [
      'a language that is not offered',
      { 'pages/a.json': { ...page(), when: { languages: 'de' } } },
      /^warning .*does not offer de/,
    ],
    [
      'dates the wrong way round',
      { 'pages/a.json': page(text('a', { when: { startsAt: '2027-02-02', endsAt: '2027-02-01' } })) },
      /^error .*would never show/,
    ],
    [
      'a redirect loop',
      redirects(['/x', '/a'], ['/a', '/B?c'], ['/b/', '/a']),
      /^error .*loop: \/a → \/b → \/a\./,
    ],
    [
      "a loop through the brand's domain",
      redirects(['/a', 'https://www.demo.example/a']),
      /^error .*loop: \/a → \/a\./,
    ],
    ['a redirect of a built-in page', redirects(['/help', '/']), /^error .*\/help is a built-in path/],
    [
      'a redirect of a page',
      { ...redirects(['/a', '/']), 'pages/a.json': page() },
      /^error .*also the page pages\/a.json/,
    ],
    ['a path redirected twice', redirects(['/a', '/'], ['/A', '/help']), /^error .*redirected twice/],
    ['a redirect with a query', redirects(['/index.php?id=3', '/']), /^error .*is not a path/],
    [
      'a redirect to nowhere',
      redirects(['/a', '/nowhere']),
      /^warning .*"\/nowhere" is not a page of this site/,
    ],
    [
      "a banner's dead link",
      { ...banner('/vip-clbu'), 'pages/vip-club.json': page() },
      /^warning content\/banners.json:4 .*"\/vip-clbu" is not a page of this site. Did you mean "\/vip-club"\?/,
    ],
    [
      'a link to a page that is switched off',
      { ...banner('/promotions'), 'whitelabel.json': [flag('PROMO3', '0')] },
      /^warning .*switched off/,
    ],
    [
      'a dead link in HTML',
      { 'pages/a.json': page(text({ en: '<a href="/gone">a</a>' })) },
      /^warning .*html.en: "\/gone"/,
    ],
    [
      'a link without its scheme',
      { 'pages/a.json': page(text('<a href="www.a.example">a</a>')) },
      /^warning .*leads nowhere/,
    ],
    [
      'markup in plain text',
      { 'pages/a.json': page({ type: 'hero', title: 'A <b>big</b> win < 5' }) },
      /^warning .*title: this is plain text.*"<b>"/,
    ],
    [
      "a dead link on the brand's own domain",
      banner('https://www.demo.example/gone'),
      /^warning .* is not a page of this site/,
    ],
    [
      'a link to a block that is not there',
      { 'pages/a.json': page(text('<a href="#questoins">a</a>', { id: 'questions' })) },
      /^warning .*leads to no block.*Did you mean "questions"/,
    ],
    ['a link to an unknown tag', banner('/hot?tag=jackpott'), /^warning .*has no tag "jackpott"/],
    ['a link to an unknown vendor', banner('/rng?vendor=nosuch'), /^warning .*has no vendor "NOSUCH"/],
    [
      'a rail whose conditions no game meets together',
      {
        'catalogue.csv': 'gameCode,name,vassalage,gameType,tags\na,A,ONE,RNG,x\nb,B,TWO,LIVE,y',
        'pages/a.json': page(
          { type: 'gameRail', vendor: 'ONE', tag: 'x' },
          { type: 'categoryRail', category: 'LIVE', tag: 'x' },
        ),
      },
      /^warning .*categoryRail: no one game meets/,
    ],
    [
      "a guests' block on a members' page",
      {
        'pages/a.json': { ...page(text('a', { when: { audience: 'guest' } })), when: { audience: 'member' } },
      },
      /^warning .*never shown/,
    ],
    [
      'a path as a menu entry',
      { 'layout.json': { menus: { top: ['/club'] } } },
      /^error .*For a page of your own, write/,
    ],
    ['a redirect to an anchor', redirects(['/a', '#b']), /^error .*only to an anchor/],
    [
      'stripped markup',
      { 'pages/a.json': page(text('<p style="color:red">a</p><iframe></iframe>')) },
      /^warning pages\/a.json:6 blocks\[0\].html: .*stripped: style="…", <iframe>/,
    ],
    [
      'an unknown built-in page',
      { 'layout.json': { builtInPages: { '/promotion': {} } } },
      /^error .*Did you mean "\/promotions"/,
    ],
    [
      'a domain that opens on no page',
      { 'tenant.json': identity('demo', { domainRoute: [{ domain: 'demo.example', page: 'registr' }] }) },
      /^error tenant.json.*Did you mean "\/register"/,
    ],
  ])('%s', async (_name, files, message) => {
    expect(await problemsOf(files)).toEqual([expect.stringMatching(message)]);
  });

  test('no link that works', async () => {
    const links = [
      '/VIP/?a=1#content',
      '/old',
      '/inhouse',
      '/%E0%B9%82%E0%B8%9B%E0%B8%A3',
      'https://a.example',
      'tel:1',
      '#top',
      '/sitemap.xml',
    ];
    expect(
      await problemsOf({
        ...redirects(['/old', '/vip']),
        'pages/vip.json': page(text(links.map((link) => `<a href="${link}">a</a>`).join(''))),
        'pages/โปร.json': page(),
      }),
    ).toEqual([]);
  });

  test('a broken page once, and not each link to it', async () => {
    expect(await problemsOf({ ...banner('/a'), 'pages/a.json': page({ type: 'richTxt' }) })).toHaveLength(1);
  });
});

describe('limits', () => {
  test.each([
    [
      '201 blocks',
      { 'pages/a.json': page(...many(201, () => text('a'))) },
      /201 items, and the limit is 200/,
    ],
    [
      '201 blocks, with those in columns',
      { 'pages/a.json': page({ type: 'columns', columns: many(2, () => many(100, () => text('a'))) }) },
      /can have 200 blocks/,
    ],
    // Each would be an error of its own if it were read.
    [
      '1,001 pages',
      Object.fromEntries(many(1001, (index) => [`pages/p${index}.json`, '{'])),
      /1001 pages, and the limit is 1000/,
    ],
    ['5,001 redirects', redirects(...many(5001, (index) => [`/r${index}`, '/'])), /the limit is 5000/],
  ])('%s are refused', async (_name, files, message) => {
    expect(await problemsOf(files)).toEqual([expect.stringMatching(message)]);
  });
});

test('a loop is reported exactly when following the redirects never ends, and a chain leads to its end', async () => {
  const paths = many(6, (index) => `/r${index}`);
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(fc.constantFrom(...paths), fc.constantFrom(...paths, '/help')),
      async (steps) => {
        const follow = (path) => paths.reduce((at) => steps[at] ?? at, path);
        const hasLoop = Object.keys(steps).some((path) => follow(path) in steps);
        const { tenant, problems } = await load(redirects(...Object.entries(steps)));
        expect(problems.some(({ message }) => message.includes('loop'))).toBe(hasLoop);
        if (!hasLoop)
          expect(Object.fromEntries(redirectsOf(tenant.files))).toEqual(
            Object.fromEntries(Object.keys(steps).map((path) => [path, follow(path)])),
          );
      },
    ),
    { seed: 19, numRuns: 60 },
  );
});

test("explain says why a page and each of its blocks is shown, and which layer's line says so", async () => {
  const directory = tenantsFolder();
  writeFiles(`${directory}/_group`, {
    'pages/vip.json': page(
      text('a'),
      text('b', { id: 'perks', when: { audience: ['member'] } }),
      { type: 'columns', when: { languages: ['pt'] }, columns: [[{ type: 'promotions' }]] },
      text('c', { when: { endsAt: '2020-01-01' } }),
    ),
    ...redirects(['/old', '/vip']),
  });
  writeTenant(directory, 'demo', {
    'tenant.json': identity('demo', { extends: '_group' }),
    'whitelabel.json': [flag('PROMO3', '0')],
  });
  const { stdout } = await marqueeHere(['explain', 'demo', '/old', '--json'], { TENANTS_DIR: directory });
  const { features, caveats } = JSON.parse(stdout);
  expect(caveats).toEqual(['/old is redirected to /vip (_group/layout.json:3).']);
  expect(features.map(({ id, shown, reasons }) => [id, shown, ...reasons])).toEqual([
    ['/vip', true, 'it is written at _group/pages/vip.json:1'],
    ['/vip#1', true, 'it is written at _group/pages/vip.json:4'],
    [
      '/vip#perks',
      false,
      'it is for members, and this is a guest',
      'it is written at _group/pages/vip.json:8',
    ],
    ['/vip#3', false, 'it is for pt, and this is en', 'it is written at _group/pages/vip.json:18'],
    [
      '/vip#4',
      false,
      'PROMO3 is off (whitelabel.json:4)',
      'it is for pt, and this is en',
      'it is written at _group/pages/vip.json:27',
    ],
    ['/vip#5', false, 'it ended at 2020-01-01T00:00:00', 'it is written at _group/pages/vip.json:33'],
  ]);
});

test('diff names the page, block and menu entry that a flag hides in one of two brands', async () => {
  const directory = tenantsFolder();
  const when = { flags: ['VIP3'] };
  writeFiles(`${directory}/_group`, {
    'pages/vip.json': { ...page(text('a', { id: 'perks' })), when },
    'layout.json': { menus: { top: [{ label: 'Club', link: '/help', when }, '...'] } },
  });
  for (const [id, enabled] of [
    ['on', '1'],
    ['off', '0'],
  ])
    writeTenant(directory, id, {
      'tenant.json': identity(id, { extends: '_group' }),
      'whitelabel.json': [flag('VIP3', enabled)],
    });
  const { stdout } = await marqueeHere(['diff', 'on', 'off', '--json'], { TENANTS_DIR: directory });
  expect(JSON.parse(stdout).features).toEqual(
    expect.arrayContaining(
      ['A page page /vip', 'Rich text block /vip#perks', 'Club (top menu)'].map((name) => ({
        name,
        a: 'shown',
        b: 'hidden, VIP3 is off (whitelabel.json:4)',
      })),
    ),
  );
});

test("a brand's redirects are added to its family's, and can replace or drop one", async () => {
  const directory = tenantsFolder();
  writeFiles(`${directory}/_group`, redirects(['/a', '/help'], ['/b', '/help'], ['/c', '/help']));
  writeTenant(directory, 'demo', {
    'tenant.json': identity('demo', { extends: '_group' }),
    'layout.json': { redirects: [{ from: '/B/', to: '/' }, { from: '/d', to: '/' }, { $unset: ['/c'] }] },
  });
  const { tenant } = await loadTenant(`${directory}/demo`);
  expect(Object.fromEntries(redirectsOf(tenant.files))).toEqual({ '/a': '/help', '/b': '/', '/d': '/' });
});
