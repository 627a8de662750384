import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapValues } from '../records';
import { READABLE_PAIRS } from './palette';
import { BASE_THEMES, resolveTheme } from './resolve-theme';
import { ROLE_COLOURS } from './theme-choices';
import { MODES, SCHEMES } from './tokens';

/** WCAG's formula, written out so that the test does not trust the library that the code uses. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((hex) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const channel = parseInt(hex.slice(1 + index * 2, 3 + index * 2), 16) / 255;
        return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
      }, 0),
    )
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

function failingPairs(palette) {
  return READABLE_PAIRS.flatMap(([text, backgrounds]) =>
    backgrounds
      .filter((ground) => !(contrast(palette[text], palette[ground]) >= 4.5))
      .map((ground) => `${text} on ${ground}`),
  );
}

const colour = fc
  .tuple(fc.nat(255), fc.nat(255), fc.nat(255))
  .map((channels) => `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`);

test.each(Object.keys(BASE_THEMES))('any brand and accent colour give AA contrast on %s', (name) => {
  const extremes = ['#000000', '#ffffff', '#777777', '#ffff00', '#0000ff', '#ff0000'].map((hex) => [
    hex,
    hex,
  ]);
  fc.assert(
    fc.property(colour, colour, (brand, accent) => {
      const theme = resolveTheme({ extends: name, brand, accent });
      expect([theme.light, theme.dark].flatMap(failingPairs)).toEqual([]);
    }),
    { seed: 1, numRuns: 700, examples: extremes },
  );
});

test('any header, footer, button and status colours give AA contrast, and the bars keep theirs exactly', () => {
  const roles = fc.record(
    mapValues(ROLE_COLOURS, () => colour),
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(BASE_THEMES)), roles, roles, (name, both, dark) => {
      const theme = resolveTheme({ extends: name, ...both, dark });
      const palettes = MODES.flatMap((mode) => [theme[mode], ...Object.values(theme.schemes[mode])]);
      expect(palettes.flatMap(failingPairs)).toEqual([]);
      for (const scheme of SCHEMES) {
        const wanted = dark[scheme] ?? both[scheme];
        if (wanted) expect(theme.schemes.dark[scheme].surface).toBe(wanted);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a theme that sets none of them draws buttons in the brand colour, and its bars as the page', () => {
  const { light, schemes } = resolveTheme({ extends: 'carnival', brand: '#e11d48' });
  expect([light.button, light.onButton, light.buttonHover]).toEqual([
    light.brand,
    light.onBrand,
    light.brandHover,
  ]);
  expect(schemes).toEqual({ light: {}, dark: {} });
});

test('a button that would be lost in the header takes the colour of its text', () => {
  const buttonOn = (header) => resolveTheme({ extends: 'folio', header }).schemes.light.header.button;
  expect([buttonOn('#2f4f5f'), buttonOn('#f4efe6')]).toEqual(['#ffffff', '#1a1a18']);
});

test('a usable brand colour is kept exactly, and one that would vanish is moved', () => {
  expect(resolveTheme({ brand: '#e11d48' })).toMatchObject({
    light: { brand: '#e11d48' },
    dark: { brand: '#e11d48' },
  });
  const { light, dark } = resolveTheme({ brand: '#000000' });
  expect(light.brand).toBe('#000000');
  expect(contrast(dark.brand, dark.surface)).toBeGreaterThan(1.3);
});
