import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearest, suggest } from './suggest';

const KEYS = [
  ...'name domains currency timeZone languages tagline description live licensee footer brand mode font'.split(
    ' ',
  ),
  ...'accent header radius title link image alt id type when style items required maxAmount startsAt'.split(
    ' ',
  ),
  ...'midnight pages PROMO3 DIRECTREG3 nav.home wallet.deposit hero.jpg banner-1.png demo.example /vip-club'.split(
    ' ',
  ),
];

test.each(
  Object.entries({
    brnad: 'brand',
    vrand: 'brand',
    nmae: 'name',
    titel: 'title',
    tpye: 'type',
    lnk: 'link',
    atl: 'alt',
    ID: 'id',
    domain: 'domains',
    domians: 'domains',
    curency: 'currency',
    langauge: 'languages',
    time_zone: 'timeZone',
    timezone: 'timeZone',
    'tag-line': 'tagline',
    discripton: 'description',
    licence: 'licensee',
    requried: 'required',
    maxAmmount: 'maxAmount',
    startAt: 'startsAt',
    midnite: 'midnight',
    PROMO: 'PROMO3',
    DIRECT_REG3: 'DIRECTREG3',
    'nav.hom': 'nav.home',
    'walet.deposit': 'wallet.deposit',
    'hero.jpeg': 'hero.jpg',
    'Hero.webp': 'hero.jpg',
    'banner1.png': 'banner-1.png',
    'demo.exmaple': 'demo.example',
    '/vipclub': '/vip-club',
  }),
)('%s is a typo of %s', (written, meant) => {
  expect(nearest(written, KEYS)).toBe(meant);
});

test.each([
  ...'url x ip age game code logo menu size icon time theme table border banner status video'.split(' '),
  ...'minAmount endsAt country games navs LOTTO3 nav.help nav.more wallet.report'.split(' '),
  ...'logo.jpg promo.jpg banner-2.png shop.example /vip-shop'.split(' '),
  '',
  '???',
])('"%s" is no typo of any', (written) => {
  expect(nearest(written, KEYS)).toBeUndefined();
});

test('one slip in a key of five letters or more is always put right', () => {
  const words = KEYS.filter((key) => /^[a-z]{5,}$/.test(key));
  const letter = fc.constantFrom(...'qwxzjk'.split(''));
  fc.assert(
    fc.property(fc.constantFrom(...words), fc.nat(), letter, (key, place, stray) => {
      const at = place % (key.length - 1);
      const [head, first, second, tail] = [key.slice(0, at), key[at], key[at + 1], key.slice(at + 2)];
      for (const slip of [second + first, first, first + stray + second, stray + second])
        expect(nearest(head + slip + tail, KEYS)).toBe(key);
    }),
    { seed: 19 },
  );
});

test('without a plausible one, a few choices are listed and many are not', () => {
  expect(suggest('side', ['top', 'wide'])).toBe(' Use one of: top, wide.');
  expect(suggest('logo', KEYS)).toBe('');
});
