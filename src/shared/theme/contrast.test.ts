import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrastsOf, modesOf } from './contrast';
import { BASE_THEMES, resolveTheme } from './resolve-theme';

const pairOf = (file, mode, name) =>
  contrastsOf(file, resolveTheme(file), mode).find((each) => each.name === name);

test('it names the colour that had to give way, and only in that mode', () => {
  const file = { brand: '#ffe14d' };
  expect(pairOf(file, 'light', 'Links').wanted).toBe('#ffe14d');
  expect(pairOf(file, 'dark', 'Links')).toMatchObject({ text: '#ffe14d', wanted: undefined });
});

test("the header's ratio is that of its own colours", () => {
  const pair = pairOf({ header: '#000000', headerText: '#ffff00' }, 'light', 'Header');
  expect(pair.text).toBe('#ffff00');
  expect(pair.ratio).toBeGreaterThan(15);
});

test('surfaces that no text suits fail', () => {
  expect(pairOf({ light: { canvas: '#000000', raised: '#777777' } }, 'light', 'Text').ratio).toBeLessThan(
    4.5,
  );
});

test('any brand, header and button colour passes AA everywhere', () => {
  const colour = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
  const base = fc.constantFrom(...Object.keys(BASE_THEMES));
  fc.assert(
    fc.property(fc.record({ extends: base, brand: colour, header: colour, buttonText: colour }), (file) => {
      const theme = resolveTheme(file);
      const pairs = modesOf(theme).flatMap((mode) => contrastsOf(file, theme, mode));
      expect(pairs.filter(({ ratio }) => ratio < 4.5)).toEqual([]);
    }),
    { seed: 20, numRuns: 60 },
  );
});
