import { type BrandWording, ownWording } from './brand-wording';
import { ENGLISH_KEYS, englishSource, pluralBase } from './english';
import { matchLanguage } from './languages';
import { pluralForms } from './text-forms';
import type { Wording } from './translator';

export interface TranslationRow {
  key: string;
  /** The brand's own, where it has any. */
  english: string;
  /** Empty if there is none. */
  translation: string;
  isOwn: boolean;
  status: '' | 'missing' | 'out of date';
}

/** The English key that a key translates. Every plural form translates English's "other". */
export function sourceKey(key: string): string {
  const base = pluralBase(key);
  return base ? `${base}_other` : key;
}

/**
 * Every key of a language as a brand shows it, given the platform's wording in that language. The platform's
 * translation is out of date where the brand has changed the English.
 */
export function translationRows(
  brand: BrandWording,
  language: string,
  platform: Wording,
  wanted = ENGLISH_KEYS,
): TranslationRow[] {
  const [ownTexts, ownEnglish] = ownWording(language, brand);
  const forms = pluralForms(language);
  const keys = wanted.flatMap((key) => {
    const base = pluralBase(key);
    return base ? forms.map((form) => `${base}_${form}`) : key;
  });
  const isEnglish = matchLanguage(language, ['en']) !== undefined;
  return [...new Set(keys)].map((key) => {
    const usual = englishSource(key) ?? '';
    const english = (!isEnglish && ownEnglish[sourceKey(key)]) || usual;
    const [isOwn, translation] = [key in ownTexts, ownTexts[key] ?? platform[key] ?? ''];
    const isStale = !isOwn && english.trim() !== usual.trim();
    return {
      key,
      english,
      translation,
      isOwn,
      status: translation === '' ? 'missing' : isStale ? 'out of date' : '',
    };
  });
}
