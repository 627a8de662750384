import { hasRegion, matchLanguage, regionsDiffer } from './languages';
import type { Wording } from './translator';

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
