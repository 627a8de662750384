import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { platformStamps } from '@/cli/locales/translation-status';
import { numberStyle } from '@/server/platform/number-style';
import { formatAmount } from '@/shared/money/amount';
import { PLATFORM_LANGUAGES, platformWording, WORDING_PARTS } from '@/shared/wording/catalogue';
import { ENGLISH_KEYS, englishSource, pluralBase } from '@/shared/wording/english';
import { KNOWN_LANGUAGES, scriptOf } from '@/shared/wording/languages';
import { placeholdersOf, pluralForms } from '@/shared/wording/text-forms';
import translatedFrom from '@/shared/wording/translated-from.json';

const SCRIPTS = { Hans: 'Han', Hant: 'Han', Jpan: 'Han}\\p{sc=Hira}\\p{sc=Kana', Kore: 'Hang' };

test('the platform has wording in all 35 languages', () => {
  expect(KNOWN_LANGUAGES).toHaveLength(35);
  expect(PLATFORM_LANGUAGES.toSorted()).toEqual(KNOWN_LANGUAGES.toSorted());
});

test('no English text has changed since it was translated (then run npm run stamp-wording)', () => {
  expect(platformStamps()).toEqual(translatedFrom);
});

test('every key is named in the source, or belongs to a family whose name the source builds', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => /(?<!\.test|\.stories)\.tsx?$/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
  const words = new Set(source.match(/[\w-]+/g));
  const families = [...source.matchAll(/`(\w+\.[\w.]*\$\{[^`]*)`/g)].map(
    ([, template]) =>
      new RegExp(
        `^${template
          .split(/\$\{[^}]*\}/)
          .map((piece) => piece.replace(/\W/g, '\\$&'))
          .join('([\\w.-]+)')}$`,
      ),
  );
  // A name may be built further, as "crown3" and "loss_limit_reached" are.
  const isWritten = (name) =>
    words.has(name) || words.has(name.replace(/\d$/, '')) || words.has(name.replace(/^[a-z]+_/, '_'));
  const isUsed = (key) =>
    source.includes(`'${key}'`) ||
    source.includes(`"${key}"`) ||
    families.some((family) =>
      family
        .exec(key)
        ?.slice(1)
        .every((name) => name.split('.').every(isWritten)),
    );
  const keys = [...ENGLISH_KEYS, 'wallet.neverShown', 'error.never_thrown'].map(
    (key) => pluralBase(key) ?? key,
  );
  expect(keys.filter((key) => !isUsed(key))).toEqual(['wallet.neverShown', 'error.never_thrown']);
});

describe.each(PLATFORM_LANGUAGES)('the wording in %s', (language) => {
  test.each(WORDING_PARTS)('has every key, plural form and placeholder of %s', (part) => {
    const wording = platformWording(language, part);
    const expected = Object.keys(platformWording('en', part)).flatMap((key) =>
      pluralBase(key) ? pluralForms(language).map((form) => `${pluralBase(key)}_${form}`) : key,
    );
    expect(new Set(Object.keys(wording))).toEqual(new Set(expected));
    for (const [key, text] of Object.entries(wording).filter(([key]) => !/_(zero|one|two)$/.test(key))) {
      expect(placeholdersOf(text), key).toEqual(placeholdersOf(englishSource(key)));
    }
  });

  test.skipIf(language === 'en')('has no sentence that is English, or in another script', () => {
    const script = new RegExp(`[\\p{sc=${SCRIPTS[scriptOf(language)] ?? scriptOf(language)}}]`, 'u');
    const sentences = WORDING_PARTS.flatMap((part) => Object.entries(platformWording(language, part))).filter(
      ([key]) => /([a-z]{2,} ){3}/.test(englishSource(key)),
    );
    expect(sentences.length).toBeGreaterThan(400);
    expect(sentences.filter(([key, text]) => text === englishSource(key) || !script.test(text))).toEqual([]);
  });

  test("writes amounts as Node's Intl does", () => {
    for (const [code, decimals] of Object.entries({ EUR: 2, INR: 2, VND: 0, KWD: 3 }))
      for (const signDisplay of ['auto', 'exceptZero']) {
        const intl = new Intl.NumberFormat(language, {
          ...{ style: 'currency', currency: code, currencyDisplay: 'narrowSymbol', numberingSystem: 'latn' },
          ...{ minimumFractionDigits: decimals, maximumFractionDigits: 5, signDisplay },
        });
        for (const amount of ['0', '5', '-0.5', '999.10', '1000', '-12345.00120', '123456789012.34'])
          expect(formatAmount(amount, { code, decimals }, numberStyle(language, code), signDisplay)).toBe(
            intl.format(amount),
          );
      }
  });
});
