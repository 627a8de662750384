import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { resolveWording, wholePlatformWording } from '@/shared/wording/catalogue';
import { contentTexts, countUntranslated, isMissingIn } from './missing-texts';
import { afterTyping, withEntry } from './own-texts';
import { pluralLabel, textWarning } from './text-checks';
import { fileFor, wordingEntries, wordingSearch } from './wording-entries';

const entriesOf = (language, wording = {}, languages = ['en', language]) =>
  wordingEntries({ wording, languages }, language, wholePlatformWording(language));
const entryOf = (id, ...rest) => entriesOf(...rest).find((entry) => entry.id === id);

test('a text is found by what it says, in its language or in English, without accents', () => {
  const find = wordingSearch(entriesOf('fr'));
  expect(find('help centre')[0].id).toBe('help.title');
  expect(find(wholePlatformWording('fr')['nav.home'].toUpperCase())[0].id).toBe('nav.home');
  expect(find('depot').length).toBeGreaterThan(5);
  expect(find('no text says this')).toEqual([]);
  expect(find('').length).toBeGreaterThan(1000);
});

test('a plural has the forms of its language, each named by its numbers', () => {
  const labels = (language) =>
    entryOf('bets.counted', language).forms.map(({ plural }) => pluralLabel(language, plural));
  expect(labels('en')).toEqual(['For 1', 'For 0, 2, 3…']);
  expect(labels('pl')).toEqual(['For 1', 'For 2, 3, 4…', 'For 0, 5, 6…', 'For 0.5, 1.5…']);
  expect(labels('ar')).toHaveLength(6);
  expect(labels('ja')).toEqual(['For any number']);
});

test("changing one plural form leaves the others as the platform's", () => {
  const own = afterTyping({}, entryOf('bets.counted', 'en'), 'bets.counted_other', '{count} wagers');
  const shown = { ...resolveWording('en', 'account', { wording: { en: own }, languages: ['en'] }) };
  expect([shown['bets.counted_one'], shown['bets.counted_other']]).toEqual(['{count} bet', '{count} wagers']);
});

test("a text that is blank or the platform's own is no override", () => {
  const [entry, own] = [entryOf('help.title', 'en'), { 'help.title': 'Ask us', 'nav.home': 'Start' }];
  for (const text of ['', '  ', 'Help centre'])
    expect(afterTyping(own, entry, 'help.title', text)).toEqual({ 'nav.home': 'Start' });
});

test('placeholders are checked against the English', () => {
  expect(textWarning('banner.welcome.title', 'Hello')).toMatch(/^Put \{0\} back in/);
  expect(textWarning('banner.welcome.title', 'Hello {0} {name}')).toMatch(/^Nothing fills in \{name\}/);
  expect(textWarning('banner.welcome.title', '{0} says hello')).toBeUndefined();
  expect(textWarning('bets.counted_one', 'One bet')).toBeUndefined();
});

test('an override is missing in the other languages until each has its own', () => {
  const languages = ['de', 'en', 'fr', 'cs'];
  const wording = { de: { 'nav.home': 'Los' }, en: { 'help.title': 'Ask us' } };
  const missing = (language, all = wording) => {
    const ids = entriesOf(language, all, languages).flatMap(({ id, untranslated }) =>
      untranslated ? id : [],
    );
    expect(countUntranslated({ wording: all, languages }, language)).toBe(ids.length);
    return ids.sort();
  };
  expect(missing('de')).toEqual(['help.title']);
  expect(missing('en')).toEqual(['nav.home']);
  expect(missing('fr')).toEqual(['help.title', 'nav.home']);
  expect(missing('fr', { ...wording, fr: withEntry({}, entryOf('nav.home', 'fr')) })).toEqual(['help.title']);
  expect(missing('cs').length).toBeGreaterThan(1000);
});

test('a language is written to the file that serves it', () => {
  const brand = { wording: { pt: {} }, languages: ['pt-BR', 'de'] };
  expect([fileFor('pt-BR', brand), fileFor('de', brand)]).toEqual(['locales/pt.json', 'locales/de.json']);
});

test('content lacks a language where it has words in others only', () => {
  const files = {
    'content/banners.json': [
      { title: 'Once for all', image: { en: 'a.png' } },
      { title: { en: 'Both', de: 'Beide' }, text: { de: 'Nur deutsch' } },
      { title: '100%', text: { '*': 'Shared', de: 'Geteilt' } },
    ],
  };
  const missing = (language) =>
    contentTexts(files, DEFINITIONS)
      .filter((text) => isMissingIn(text, language, ['en', 'de']))
      .map(({ path }) => path.join('.'));
  expect(missing('en')).toEqual(['1.text']);
  expect(missing('de')).toEqual(['0.title']);
});
