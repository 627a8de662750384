import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sandboxCatalogue } from '@/shared/features/games/sandbox-catalogue';
import { foldForSearch, nameSearch } from './name-search';

test.each([
  ['Rồng Đỏ', 'RONG DO'],
  ['Liar’s Dice™', "liar's dice"],
  ['Hi-Lo: Straße', 'hi lo strasse'],
  ['ＧＯＬＤ７', 'gold7'],
  ['Nguyễn'.normalize('NFD'), 'Nguyễn'],
])('%s is found as %s', (name, typed) => {
  expect(nameSearch([{ name: 'Other' }, { name }])(typed)).toEqual([{ name }]);
});

test('the very name comes first, then those that start with it', () => {
  const search = nameSearch(['Blue Moon', 'Moon Gold', 'Moon', '金龙月'].map((name) => ({ name })));
  expect(search('moon').map(({ name }) => name)).toEqual(['Moon', 'Moon Gold', 'Blue Moon']);
  expect(search('龙')).toEqual([{ name: '金龙月' }]);
});

test('the index finds what a plain scan finds', () => {
  const games = sandboxCatalogue().filter((_, index) => index % 20 === 0);
  const [search, names] = [nameSearch(games), games.map(({ name }) => foldForSearch(name))];
  const piece = fc
    .tuple(fc.constantFrom(...names), fc.nat(5), fc.integer({ min: 2, max: 9 }))
    .map(([name, start, length]) => name.slice(start, start + length));
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 2 }), (pieces) => {
      const words = pieces.join(' ').trim().split(/ +/);
      const scanned = games.filter((_, index) => words.every((word) => names[index].includes(word)));
      expect(new Set(search(pieces.join(' ').toUpperCase()))).toEqual(new Set(scanned));
    }),
    { seed: 6 },
  );
});
