import { NO_BRAND_WORDING, ownWording } from './brand-wording';
import { pluralBase } from './english';
import { KNOWN_LANGUAGES, matchLanguage } from './languages';
import { pluralForms } from './text-forms';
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

/** Every part of the platform's wording in a language. Empty for one that it lacks. */
export function wholePlatformWording(language: string): Wording {
  return Object.fromEntries(WORDING_PARTS.flatMap((part) => Object.entries(platformWording(language, part))));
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
