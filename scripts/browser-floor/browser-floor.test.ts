import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';
import { FLOOR_METHOD, INLINE_SCRIPT } from '@/server/platform/pages/inline-script';
import { ensureBuilt, ROOT } from '../prepare.js';
import { sourcesOfBundle, tooNewInBundle } from './bundle.js';
import { GUARDED } from './guarded.js';
import { browserFloorRule } from './lint-rule.js';
import { tooNewInScript } from './script-features.js';
import { browsersLacking, featureAt, OLDEST } from './support.js';
import { tooNewMembers } from './typed-members.js';

const POLYFILLS = readFileSync(join(ROOT, 'src/client/app/polyfills.ts'), 'utf8');

/** core-js calls `Array.toSorted` "es.array.to-sorted". */
function isPolyfilled(feature) {
  const name = feature.replace('javascript.builtins', 'es').replace(/\B[A-Z]/g, '-$&');
  return POLYFILLS.includes(`/${name.toLowerCase()}'`);
}

const lastName = ({ feature }) => feature.split('.').at(-1);

test('the built scripts and their dependencies use nothing that the oldest browsers lack', () => {
  ensureBuilt();
  const folder = join(ROOT, 'dist/client');
  const sources = sourcesOfBundle(folder);
  expect(sources).toContain('src/client/app/browser-entry.tsx');
  const found = [...tooNewInBundle(folder), ...tooNewMembers(sources.map((file) => join(ROOT, file)))];
  expect(found).toContainEqual({ origin: 'react-dom', feature: 'api.reportError' });
  const faults = found
    // Testing for features is all that core-js does with them.
    .filter(({ origin }) => origin !== 'core-js')
    .filter(({ origin, feature }) => !isPolyfilled(feature) && !GUARDED[origin]?.includes(feature))
    .map(({ origin, feature }) => `${origin} uses ${feature}, which ${browsersLacking(feature)[0]} lacks`);
  expect([...new Set(faults)]).toEqual([]);
});

test('the inline script is ES5, and shows its notice to exactly the browsers below the floor', () => {
  expect(tooNewInScript(INLINE_SCRIPT, 5)).toEqual([]);
  const { support } = featureAt(`javascript.builtins.Array.${FLOOR_METHOD}`).__compat;
  expect(OLDEST.map(([browser]) => [browser, support[browser].version_added])).toEqual(OLDEST);
});

test.each([
  ['/(?<=a)b/.test(x)', 'lookbehind_assertion'],
  ['RegExp(`(?<!${x})b`, "g")', 'lookbehind_assertion'],
  ['new RegExp("[a--b]", "v")', 'unicodeSets'],
  ['class A { static { b() } }', 'initialization_blocks'],
  ['x.toSorted()', 'toSorted'],
  ['x?.union(y)', 'union'],
  ['x.requestSubmit()', 'requestSubmit'],
  ['Object.groupBy(x, y)', 'groupBy'],
  ['Promise.withResolvers()', 'withResolvers'],
  ['AbortSignal.timeout(1)', 'timeout_static'],
  ['window.AbortSignal.any(x)', 'any_static'],
  ['URL.canParse(x)', 'canParse_static'],
  ['structuredClone(x)', 'structuredClone'],
  ['requestIdleCallback(x)', 'requestIdleCallback'],
  ['crypto.randomUUID()', 'randomUUID'],
  ['new Intl.Segmenter()', 'Segmenter'],
  ['new Intl.NumberFormat(x, { roundingMode: "floor" })', 'options_roundingMode_parameter'],
])('the check of scripts finds %s', (code, name) => {
  expect(tooNewInScript(code).map(lastName)).toContain(name);
});

test('the check of scripts refuses newer syntax, and passes what every browser has', () => {
  expect(() => tooNewInScript('/[a--b]/v')).toThrow(SyntaxError);
  expect(() => tooNewInScript('{ using a = b() }')).toThrow(SyntaxError);
  expect(tooNewInScript('x.at(-1)?.replaceAll(/(?=\\p{L})/gu, y ?? new Intl.ListFormat())')).toEqual([]);
});

test('types tell a new property from an old one of the same name', () => {
  const folder = mkdtempSync(join(tmpdir(), 'marquee-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'sample.ts');
  writeFileSync(
    file,
    `export const sizes = [new Map().size, new URLSearchParams().size, { reason: 1 }.reason];
     export const { reason } = new AbortController().signal;
     document.querySelector('form')?.checkVisibility();`,
  );
  expect(tooNewMembers([file]).map(({ feature }) => feature)).toEqual([
    'api.URLSearchParams.size',
    'api.AbortSignal.reason',
    'api.Element.checkVisibility',
  ]);
});

const LINT = {
  languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
  plugins: { marquee: { rules: { floor: browserFloorRule } } },
  rules: { 'marquee/floor': 'error' },
};

test.each([
  ['css`color: color-mix(in srgb, red, blue);`', 'color-mix'],
  ['css`color: red; color: color-mix(in srgb, ${a}, blue);`', 'color-mix'],
  ['css`color: red; color: color-mix(in srgb, red, blue);`', undefined],
  ['styled.a`${mixin}\n &:has(b) { color: red; }`', 'has'],
  ['styled(A)`@supports selector(:has(a)) { &:has(b) { color: red; } }`', undefined],
  ['css`@supports not (color: red) { height: 1dvh; }`', 'viewport_percentage_units_dynamic'],
  ['css`@container (min-width: 1px) { color: red; }`', 'container'],
  ['css`${from.tablet} { width: ${a}cqi; }`', 'container_query_length_units'],
  ['css`@media (width >= 600px) { color: red; }`', 'range_syntax'],
  ['css`grid-template-rows: subgrid;`', 'subgrid'],
  ['css`overflow: clip;`', 'clip'],
  ['css`backdrop-filter: blur(1px);`', 'backdrop-filter'],
  ['css`mask-image: none;`', 'mask-image'],
  ['css`-webkit-mask-image: none; mask-image: none;`', undefined],
  ['keyframes`to { rotate: 1turn; }`', 'rotate'],
  ['css`display: flex; justify-content: end;`', 'end'],
  ['css`display: grid; justify-content: end; text-wrap: balance;`', undefined],
  ["element.matches(':dir(rtl)')", 'dir'],
  ["<a style={{ blockSize: '50svh' }} />", 'viewport_percentage_units_small'],
  ["<a style={{ translate: '1px' }} />", 'translate'],
  ['<Slide inert />', 'inert'],
  ['<search />', 'search'],
])('the lint rule reads %s as %s', (code, name) => {
  const features = new Linter().verify(code, LINT).map(({ message }) => ({ feature: message.split(' ')[0] }));
  expect(features.map(lastName)).toEqual(name ? [name] : []);
});
