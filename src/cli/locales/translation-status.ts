import { digest } from '@/server/platform/tokens';
import {
  type BrandWording,
  ownWording,
  pluralForms,
  platformWording,
  WORDING_PARTS,
} from '@/shared/wording/catalogue';
import { ENGLISH_KEYS, englishSource, pluralBase } from '@/shared/wording/english';
import { matchLanguage } from '@/shared/wording/languages';
import TRANSLATED_FROM from '@/shared/wording/translated-from.json';
import type { Wording } from '@/shared/wording/translator';

export interface TranslationRow {
  key: string;
  /** The brand's own, where it has any. */
  english: string;
  /** Empty if there is none. */
  translation: string;
  isOwn: boolean;
  status: '' | 'missing' | 'out of date';
}

/** Stands for an English text, so that a translation can say which one it was made from. */
export function stampOf(english: string): string {
  return digest(english.trim()).slice(0, 6);
}

/** The English key that a key translates. Every plural form translates English's "other". */
function sourceKey(key: string): string {
  const base = pluralBase(key);
  return base ? `${base}_other` : key;
}

export function platformStamps(): Wording {
  return Object.fromEntries(
    [...new Set(ENGLISH_KEYS.map(sourceKey))].map((key) => [key, stampOf(englishSource(key) ?? '')]),
  );
}

/** Every key of a language as a brand shows it. A text of its own with no stamp is taken to be up to date. */
export function translationRows(brand: BrandWording, language: string, stamps: Wording): TranslationRow[] {
  const platform: Wording = Object.assign(
    {},
    ...WORDING_PARTS.map((part) => platformWording(language, part)),
  ) as Wording;
  const [ownTexts, ownEnglish] = ownWording(language, brand);
  const keys = ENGLISH_KEYS.flatMap((key) => {
    const base = pluralBase(key);
    return base ? pluralForms(language).map((form) => `${base}_${form}`) : key;
  });
  const isEnglish = matchLanguage(language, ['en']) !== undefined;
  return [...new Set(keys)].map((key) => {
    const english = (!isEnglish && ownEnglish[sourceKey(key)]) || (englishSource(key) ?? '');
    const [isOwn, translation] = [key in ownTexts, ownTexts[key] ?? platform[key] ?? ''];
    const stamp = isOwn ? stamps[key] : isEnglish ? undefined : (TRANSLATED_FROM as Wording)[sourceKey(key)];
    const isStale = stamp !== undefined && stamp !== stampOf(english);
    return {
      key,
      english,
      translation,
      isOwn,
      status: translation === '' ? 'missing' : isStale ? 'out of date' : '',
    };
  });
}
