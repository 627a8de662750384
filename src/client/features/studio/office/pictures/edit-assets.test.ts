import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { freeAssetName } from '@/shared/site/asset-names';
import { withFiles } from '@/shared/site/site-files';
import { assetUses } from './asset-uses';
import { renamed, replaced } from './edit-assets';
import { focusAt, focusPlaces, withFocus } from './focus-places';

const SCHEMAS = { files: DEFINITIONS.files, page: DEFINITIONS.page };

const siteWith = (name, inHtml = name, inCss = name) => ({
  [`assets/${name}`]: 'aa.jpg',
  'assets/other.jpg': 'bb.jpg',
  'assets/acme.woff2': 'cc.woff2',
  'theme.json': { bodyFont: [{ file: 'acme.woff2' }], displayFont: 'acme.woff2' },
  'theme.css': {
    own: `/* url(hero.jpg) isn't */ a { background: url( ${inCss} ), url("${inCss}?v=2"), url(my-hero.jpg) }`,
  },
  'content/banners.json': [
    { id: 'one', title: 'hero.jpg', image: { '*': 'other.jpg', de: name }, focus: '10% 10%' },
  ],
  'layout.json': { menus: { top: [{ entry: 'hot', image: name }] } },
  'pages/vip.json': {
    title: 'VIP',
    image: name,
    blocks: [
      { type: 'columns', columns: [[{ type: 'image', image: name }]] },
      { type: 'richText', html: { en: `<p>hero.jpg</p><img alt="hero.jpg" src="${inHtml}" />` } },
    ],
  },
});
const usesOf = (site, name) => assetUses(SCHEMAS, site).get(name);

test('a use is found in blocks, languages, rich text, menus, the theme and CSS, and not in words', () => {
  const placesOf = (name) =>
    usesOf(siteWith('hero.jpg'), name).map(({ file, path }) => [file, ...path].join(' '));
  expect(placesOf('hero.jpg')).toEqual([
    'theme.css own',
    'content/banners.json 0 image de',
    'layout.json menus top 0 image',
    'pages/vip.json image',
    'pages/vip.json blocks 0 columns 0 0 image',
    'pages/vip.json blocks 1 html en',
  ]);
  expect(placesOf('acme.woff2')).toEqual(['theme.json bodyFont 0 file', 'theme.json displayFont']);
});

test('renaming changes every use and nothing else, however the old name was escaped', () => {
  for (const [name, ...written] of [
    ['hero.jpg'],
    ['Q&A night.jpg', 'assets/Q&amp;A night.jpg', './Q&A%20night.jpg'],
  ]) {
    const site = siteWith(name, ...written);
    expect(withFiles(site, renamed(site, usesOf(site, name), name, 'new.jpg'))).toEqual(siteWith('new.jpg'));
  }
});

test('replacing keeps the name, but for an extension that must follow the content', () => {
  const site = siteWith('hero.jpg');
  const replace = (files, key) =>
    withFiles(files, replaced(files, usesOf(files, 'hero.jpg'), 'hero.jpg', key).files);
  expect(replace(site, 'dd.jpg')).toEqual({ ...site, 'assets/hero.jpg': 'dd.jpg' });
  expect(replace(site, 'dd.png')).toEqual({ ...siteWith('hero.png'), 'assets/hero.png': 'dd.png' });
  expect(replace({ ...site, 'assets/hero.png': 'ee.png' }, 'dd.png')).toEqual({
    ...siteWith('hero-2.png'),
    'assets/hero.png': 'ee.png',
    'assets/hero-2.png': 'dd.png',
  });
});

test("a focal point goes to every use that is cropped, and another language's picture keeps its own", () => {
  const site = siteWith('hero.jpg');
  const places = (name) => focusPlaces(SCHEMAS, site, usesOf(site, name));
  const edited = withFiles(site, withFocus(site, places('hero.jpg'), '70% 30%'));
  expect(places('hero.jpg').map((place) => focusAt(edited, place))).toEqual(['70% 30%', '70% 30%']);
  expect(places('other.jpg').map((place) => focusAt(edited, place))).toEqual(['10% 10%']);
});

test.each([
  ['Summer Sale (final) v2.JPG', 'summer-sale-final-v2.jpg'],
  ['C:\\Users\\Ana\\Promoção.jpeg', 'promoção.jpg'],
  ['../../tenant.json.jpg', 'tenant-json.jpg'],
  ['Cafe\u0301 "menu"<b>.jpg', 'café-menu-b.jpg'],
  ['عرض الصيف\u202e.jpg', 'عرض-الصيف.jpg'],
  ['🎉.jpg', 'file.jpg'],
  ['CON.jpg', 'con-file.jpg'],
  ['Logo.jpg', 'logo-2.jpg'],
  ['HERO.jpg', 'hero-3.jpg'],
  [`${'長'.repeat(300)}.jpg`, `${'長'.repeat(60)}.jpg`],
])('an upload of %s is named %s', (given, name) => {
  expect(freeAssetName(given, '.jpg', ['Hero.png', 'hero-2.jpg'])).toBe(name);
});
