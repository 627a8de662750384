import { foldForSearch } from '@/shared/name-search';
import type { SiteFiles } from '@/shared/site/site-files';
import { type BrandWording, ownWording, wordingFileFor } from '@/shared/wording/brand-wording';
import { englishSource, pluralBase } from '@/shared/wording/english';
import { matchLanguage } from '@/shared/wording/languages';
import { sourceKey, type TranslationRow, translationRows } from '@/shared/wording/translation-rows';
import type { Wording } from '@/shared/wording/translator';
import { placeOf, topicOf } from './topics';

export interface TextForm extends TranslationRow {
  /** What the site shows without the brand's own text. */
  usual: string;
  plural?: Intl.LDMLPluralRule;
}

/** One text of the site, with each of its plural forms. */
export interface WordingEntry {
  id: string;
  topic: string;
  forms: TextForm[];
  /** The brand's own text in English or in its default language, which this language has no match for. */
  untranslated?: { language: string; text: string };
}

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

function languageOfFile(file: string): string | undefined {
  return /^locales\/(.+)\.json$/.exec(file)?.[1];
}

export function brandWordingOf(files: SiteFiles, languages: readonly string[]): BrandWording {
  const wording = Object.entries(files).flatMap(([file, texts]): [string, Wording][] => {
    const language = languageOfFile(file);
    return language ? [[language, texts as Wording]] : [];
  });
  return { wording: Object.fromEntries(wording), languages };
}

/** The file that a language's texts are read from, and so are written to. */
export function fileFor(language: string, brand: BrandWording): string {
  return `locales/${wordingFileFor(language, brand) ?? language}.json`;
}

export function entryIdOf(key: string): string {
  return pluralBase(key) ?? key;
}

export function wordingEntries(
  brand: BrandWording,
  language: string,
  platform: Wording,
  keys?: string[],
): WordingEntry[] {
  const [mainLanguage = 'en'] = brand.languages;
  const [mainTexts] = ownWording(mainLanguage, brand);
  const entries = new Map<string, WordingEntry>();
  for (const row of translationRows(brand, language, platform, keys)) {
    const { key, english, isOwn, status } = row;
    const id = entryIdOf(key);
    const entry = entries.get(id) ?? { id, topic: topicOf(id), forms: [] };
    entries.set(id, entry);
    const plural = id === key ? undefined : (key.slice(id.length + 1) as Intl.LDMLPluralRule);
    entry.forms.push({ ...row, plural, usual: platform[key] ?? platform[sourceKey(key)] ?? english });
    entry.forms.sort((a, b) => PLURAL_ORDER.indexOf(a.plural ?? '') - PLURAL_ORDER.indexOf(b.plural ?? ''));
    const mainText = language === mainLanguage || isOwn ? undefined : mainTexts[sourceKey(key)];
    // A word that the brand has borrowed from English needs no translation back.
    const isBorrowed = mainText === english && matchLanguage(language, ['en']) !== undefined;
    if (mainText && !isBorrowed) entry.untranslated = { language: mainLanguage, text: mainText };
    else if (status) entry.untranslated = { language: 'en', text: english };
  }
  return [...entries.values()].sort((a, b) => placeOf(a.id) - placeOf(b.id));
}

export function isChanged({ forms }: WordingEntry): boolean {
  return forms.some(({ isOwn }) => isOwn);
}

/** Finds the entries that say every word of a text, here or in English. Those that say just that come first. */
export function wordingSearch(entries: readonly WordingEntry[]): (text: string) => WordingEntry[] {
  const index = entries.map((entry) => {
    const texts = entry.forms.flatMap(({ key, translation, usual, english }) => [
      translation,
      usual,
      english,
      englishSource(key) ?? '',
    ]);
    const said = [...new Set(texts)].map(foldForSearch);
    return { entry, said, all: said.join('\n') };
  });
  return (text) => {
    const wanted = foldForSearch(text);
    const words = wanted.split(' ');
    const rank = ({ said, all }: (typeof index)[number]): number =>
      said.includes(wanted) ? 0 : (all.includes(wanted) ? 0 : 1e6) + all.length;
    const found = index.filter(
      ({ entry, all }) => entry.id === text.trim() || words.every((word) => all.includes(word)),
    );
    return (wanted ? found.sort((a, b) => rank(a) - rank(b)) : found).map(({ entry }) => entry);
  };
}
