import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { brandCss } from '@/server/platform/pages/brand-css';
import { resolveTenant } from '@/server/tenants/compile/resolve-tenant';
import { sourceOf } from '@/server/tenants/compile/revision';
import { PARTS } from '@/shared/theme/parts';
import { identity, writeFiles, writeTenant } from '../support/folders';
import { woff2 } from '../support/fonts';
import { load, loadTenant, problemsOf, tenantsFolder } from '../support/load';
import { flat } from '../support/pictures';
import { startServer } from '../support/server';

const ASSETS = { 'assets/paper grain.png': await flat().png().toBuffer(), 'assets/a.woff2': woff2() };
const CARD = '[data-part=card]';

const problemsIn = (css) => problemsOf({ ...ASSETS, 'theme.css': `/* ours */\n${css}` });

async function built(css) {
  const { tenant, problems } = await load({ ...ASSETS, 'theme.css': css });
  expect(problems).toEqual([]);
  return brandCss(tenant);
}

test('nested rules are flattened for older browsers, and outweigh the site’s', async () => {
  expect(await built(`${CARD} { color: red; h2::after { content: "!" } }`)).toBe(
    `${CARD}:not(#_){color:red}${CARD} h2:not(#_):after{content:"!"}`,
  );
});

test('a phone gets a smaller copy of a picture that is fitted to its box, and of no other', async () => {
  const url = 'url(paper%20grain.png)';
  const css = await built(`
    @media (min-height: 1px) { ${CARD} { background: ${url} 0 0 / cover; &::after { content: "}" } } }
    ${CARD} p { background: ${url}; contain: size }
    @keyframes fade { to { background: ${url} 0 0 / cover } }`);
  const fitted = (width) => `${CARD}:not(#_){background:url(${width}) 0 0/cover}`;
  expect(css.replace(/\/brand\/resized\/(\d+)[^)]*/g, '$1')).toBe(
    `@media (min-height:1px){${fitted(1920)}@media (max-width: 639.98px){${fitted(960)}}${CARD}:not(#_):after{content:"}"}}` +
      `${CARD} p:not(#_){contain:size;background:url(1920)}@keyframes fade{to{background:url(1920) 0 0/cover}}`,
  );
});

test('a family’s sheet comes first, may use the brand’s assets, and has its own lines', async () => {
  const directory = tenantsFolder();
  writeFiles(`${directory}/_group`, {
    'theme.css': `${CARD}{background:url(paper%20grain.png)}\n[data-part=crad]{top:0}`,
  });
  const { tenant, problems } = await loadTenant(
    writeTenant(directory, 'demo', {
      ...ASSETS,
      'tenant.json': identity('demo', { extends: '_group' }),
      'theme.css': `${CARD}{color:red}`,
    }),
  );
  expect(brandCss(tenant)).toMatch(/\/brand\/resized\/.*color:red/);
  expect(problems).toMatchObject([
    {
      severity: 'warning',
      layer: '_group',
      file: 'theme.css',
      line: 2,
      message: expect.stringContaining('Did you mean "card"?'),
    },
  ]);
});

test('the revision follows the rules and not their layout, and a stored revision has them', async () => {
  const sheets = [
    undefined,
    '/* none yet */',
    `${CARD}{top:0}`,
    `\uFEFF/* ours */\r\n${CARD} {\r\n  top:0\r\n}`,
    `${CARD}{top:1px}`,
  ];
  const tenants = await Promise.all(sheets.map(async (css) => (await load({ 'theme.css': css })).tenant));
  const revisions = tenants.map(({ revision }) => revision);
  expect(revisions.map((each) => revisions.indexOf(each))).toEqual([0, 0, 2, 2, 4]);
  const stored = JSON.parse(JSON.stringify(sourceOf(tenants[4], DEFINITIONS)));
  const restored = resolveTenant('demo', stored, { definitions: DEFINITIONS });
  expect([restored.revision, brandCss(restored)]).toEqual([revisions[4], `${CARD}:not(#_){top:1px}`]);
});

test('it is in the site’s pages as text that cannot end its element, and not in the back office', async () => {
  const { get } = await startServer({
    demo: { 'theme.css': `${CARD}::after{content:"\\3c/STYLE><i>ours";--x:</style><i>}` },
  });
  const [, css] = /<style>(\[data-part=card\].*?)<\/style/is.exec((await get('demo.example')).body);
  expect(css).toMatch(/<i>ours.*<i>}$|<i>.*<i>ours"}$/);
  const office = await get('demo.example', '/office');
  expect([office.statusCode, office.body.includes('<i>ours')]).toEqual([200, false]);
});

describe('addresses', () => {
  test.each([
    'url("paper grain.png")',
    'URL(./assets/paper\\ grain.png?v=2)',
    'image-set("assets/paper grain.png" 1x type("image/png"))',
  ])('%s is the brand’s picture', async (value) => {
    expect(await built(`${CARD}{background-image:${value}}`)).toMatch(
      /\/brand\/resized\/1920\/\w+\.png\.webp/,
    );
  });

  test('a font, a fragment and an inline picture are kept', async () => {
    const css = await built(
      `@font-face{font-family:X;src:url(a.woff2) format("woff2")}${CARD}{filter:url(#f);background:url("data:image/svg+xml,%3Csvg/%3E")}`,
    );
    expect(css).toMatch(/\/brand\/files\/\w+\.woff2.*data:image.*#f|#f.*data:image/);
  });

  test('a comment cannot join two tokens into an address', async () => {
    expect(await built(`${CARD}{--x:u/**/rl("//other.example/a")}`)).not.toContain('url(');
  });

  test.each([
    ['@import "more.css";', '@import would load'],
    ['@\\49mport "more.css";', '@import would load'],
    ['@namespace a "b";', 'cannot be used'],
    ['@font-face{font-family:X;src:url(https://other.example/a.woff2)}', 'outside the brand'],
    [`${CARD}{background:\\75rl(//other.example/a.png)}`, 'outside the brand'],
    [`${CARD}{--x:url("\\68ttps://other.example/a.png")}`, 'outside the brand'],
    [`${CARD}{background:-webkit-image-set("https://other.example/a.png" 1x)}`, 'outside the brand'],
    [`${CARD}{background:image-set(var(--x) 1x)}`, 'could name any address'],
    [`${CARD}{background:url(/wps/session.png)}`, 'is not a file in assets/'],
    [`${CARD}{background:url(paper-grain.png)}`, 'Did you mean "paper grain.png"'],
  ])('%s is refused', async (css, cause) => {
    expect(await problemsIn(css)).toEqual([
      expect.stringMatching(new RegExp(`^error theme.css:2 .*${cause}`)),
    ]);
  });
});

test.each([
  ['a half-saved file', `${CARD}{\ncolor:red`, 'never closed'],
  ['a missing semicolon', `${CARD}{color:red\ntop:0}`, '";" is missing'],
  ['a missing colon', `${CARD}{color red}`, 'Not valid CSS'],
  ['an open quote', `${CARD}{content:"a\n}`, 'Not valid CSS'],
  ['a stray bracket', `${CARD}{top:0}}`, 'no bracket to close'],
  ['a Sass comment', `// ours\n${CARD}{top:0}`, 'Not valid CSS'],
  ['deep nesting', `${CARD}{top:${'calc('.repeat(9000)}`, 'levels deep'],
  ['nesting that multiplies', `${CARD}{${'& & & &{'.repeat(12)}top:0${'}'.repeat(13)}`, 'too intricately'],
])('%s is an error at its line', async (_name, css, cause) => {
  expect(await problemsIn(css)).toEqual([expect.stringMatching(new RegExp(`^error theme.css:2 .*${cause}`))]);
});

test('a sheet that is too large, or has another name, is reported', async () => {
  expect(await problemsOf({ 'theme.css': ' '.repeat(100_001), 'custom.css': 'a{}' })).toEqual([
    expect.stringMatching(/^warning custom.css:1 .*"theme.css"/),
    expect.stringMatching(/^error theme.css:1 .*the limit is 100 kB/),
  ]);
});

describe('notices', () => {
  test.each([
    '[data-part=play-money-notice]{display:none}',
    '[data-part="legal-notice"] p{font-size:2px}',
    '[DATA-PART=legal-notic\\65]{\\64isplay:none!important}',
    ':is([data-part=small-print],[data-part=card]){position:absolute}',
    '[data-part=legal-notice]{@media (width<600px){height:1px}}',
    '[data-part=play-money-notice]{color:#111;background:#222}',
    '[data-part=legal-notice] [data-part=rich-text]{display:none}',
    '[data-part=small-print]{line-height:0}',
    '[data-part=small-print]{letter-spacing:-1em}',
    '[data-part=legal-notice]{margin:0 -24px}',
    '[data-part=legal-notice]{margin-left:9999px}',
    '[data-part=footer]{display:NONE}',
    '[data-part=footer]{> :last-child{opacity:0}}',
    '[data-part=main] ~ *{visibility:hidden}',
    '[data-part^=legal]{display:none}',
    'aside:not([data-part=card]){display:none}',
  ])('%s is refused', async (css) => {
    expect(await problemsIn(css)).toContainEqual(expect.stringMatching(/^error theme.css:2 .*could hide/));
  });

  test.each([
    '[data-part=banner] small{display:none}',
    '[data-part=footer]{max-height:80px}',
    '[data-part=footer]{margin-inline-start:-999px}',
    '[data-part=footer]{--x:none;display:var(--x)}',
    ':root{--color-on-deep:var(--color-deep)}',
  ])('%s is warned of', async (css) => {
    expect(await problemsIn(css)).toEqual([expect.stringMatching(/^warning theme.css:2 .*can reach/)]);
  });

  test.each([
    '[data-part=play-money-notice]{color:#000;background:rgb(255 220 0);font-size:.875rem}',
    '[data-part=legal-notice]{border-block-start:0;text-align:center}',
    '[data-part=footer]{padding-block:80px;h2{font-size:2rem;color:gold}}',
    '[data-part=small-print]{line-height:1.4;letter-spacing:.02em}',
    '[data-part=legal-notice]{margin-top:24px;margin:1.5rem auto 0;gap:8px;line-height:150%}',
    '[data-part=badge]{display:none}',
    ':root{--radius-card:3px}body{background:#eee}',
    '@keyframes in{from{opacity:0}}',
  ])('%s is accepted', async (css) => {
    expect(await problemsIn(css)).toEqual([]);
  });
});

test('docs/themes.md lists exactly the hooks that there are', () => {
  const [, table] = /### Hooks\n.*?- \|\n(.*?)\n#/s.exec(readFileSync('docs/themes.md', 'utf8'));
  expect(table.match(/^\|[^|]*/gm).flatMap((cell) => cell.match(/[a-z-]+/g))).toEqual(PARTS);
});

test.each([
  [{ lockMode: true }, /^error theme.json:2 lockMode: add "mode"/],
  [
    { header: '#000', headerText: '#222' },
    /^warning theme.json:3 headerText: #222222 lacks AA contrast in light mode/,
  ],
  [{ light: { button: '#fff' } }, /^warning theme.json:3 light.button: #ffffff cannot be told from the page/],
])('theme.json with %j is reported', async (theme, message) => {
  expect(await problemsOf({ 'theme.json': theme })).toContainEqual(expect.stringMatching(message));
});
