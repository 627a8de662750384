import { pluralBase } from './english';
import { hasRegion, KNOWN_LANGUAGES, matchLanguage, regionsDiffer } from './languages';
import type { Wording } from './translator';

/** `site` travels with each page, `account` is fetched on first use, and `server` stays on the server. */
export const WORDING_PARTS = ['site', 'account', 'server'] as const;

export type WordingPart = (typeof WORDING_PARTS)[number];

/** As text, so that a process parses only the languages that it is asked for. */
const FILES = import.meta.glob<string>('../locales/*/*.json', {
  eager: true,
  import: 'default',
  query: '?raw',
});

const parsed = new Map<string, Wording>();

export const PLATFORM_LANGUAGES = KNOWN_LANGUAGES.filter((tag) => `../locales/${tag}/site.json` in FILES);

export function platformWording(language: string, part: WordingPart): Wording {
  const path = `../locales/${matchLanguage(language, PLATFORM_LANGUAGES)}/${part}.json`;
  const wording = parsed.get(path) ?? (JSON.parse(FILES[path] ?? '{}') as Wording);
  parsed.set(path, wording);
  return wording;
}

export function pluralForms(language: string): string[] {
  return new Intl.PluralRules(language).resolvedOptions().pluralCategories;
}

export function placeholdersOf(text: string): string[] {
  return [...new Set(text.match(/\{[^{}]*\}/g))].sort();
}

export interface BrandWording {
  /** Its own texts, by the language of their file. */
  wording: Readonly<Record<string, Wording>>;
  languages: readonly string[];
}

export const NO_BRAND_WORDING: BrandWording = { wording: {}, languages: [] };

/**
 * Which of a brand's files serves a language: its own, else one with no region, as `pt` serves `pt-BR`. A region's file
 * serves no other region, and serves the plain language only if the brand does not offer both.
 */
export function wordingFileFor(language: string, { wording, languages }: BrandWording): string | undefined {
  const files = Object.keys(wording);
  const mayServe = (file: string): boolean =>
    hasRegion(language) ? !regionsDiffer(file, language) : !hasRegion(file) || !languages.includes(file);
  return matchLanguage(language, files.filter(mayServe));
}

/** Those that serve none of the languages that the brand offers. */
export function unusedWordingFiles(brand: BrandWording): string[] {
  const files = Object.keys(brand.wording);
  const serves = (file: string): boolean =>
    brand.languages.includes(file) || brand.languages.some((tag) => wordingFileFor(tag, brand) === file);
  return files.filter((file) => !serves(file));
}

/** A brand's own texts in a language, and in the English that stands in for what they lack. */
export function ownWording(language: string, brand: BrandWording): [own: Wording, english: Wording] {
  const english = matchLanguage('en', Object.keys(brand.wording));
  return [brand.wording[wordingFileFor(language, brand) ?? ''] ?? {}, brand.wording[english ?? ''] ?? {}];
}

/**
 * Every key of a part in one language. The first that has a key wins: the brand's wording, the platform's,
 * the brand's English, the platform's English. A missing plural form takes that source's "other" form.
 */
export function resolveWording(language: string, part: WordingPart, brand = NO_BRAND_WORDING): Wording {
  const english = platformWording('en', part);
  const [own, ownEnglish] = ownWording(language, brand);
  const sources = [own, platformWording(language, part), ownEnglish, english];
  const find = (...keys: string[]): string =>
    sources.flatMap((source) => keys.map((key) => source[key])).find(Boolean) ?? '';

  const forms = pluralForms(language);
  return Object.fromEntries(
    Object.keys(english).flatMap((key): [string, string][] => {
      const base = pluralBase(key);
      if (!base) return [[key, find(key)]];
      return forms.map((form) => [`${base}_${form}`, find(`${base}_${form}`, `${base}_other`)]);
    }),
  );
}
