import { digest } from '@/server/platform/tokens';
import type { BrandWording } from '@/shared/wording/brand-wording';
import { wholePlatformWording } from '@/shared/wording/catalogue';
import { ENGLISH_KEYS, englishSource } from '@/shared/wording/english';
import { sourceKey, type TranslationRow, translationRows } from '@/shared/wording/translation-rows';
import type { Wording } from '@/shared/wording/translator';

/** Stands for an English text, so that a translation can say which one it was made from. */
export function stampOf(english: string): string {
  return digest(english.trim()).slice(0, 6);
}

export function platformStamps(): Wording {
  return Object.fromEntries(
    [...new Set(ENGLISH_KEYS.map(sourceKey))].map((key) => [key, stampOf(englishSource(key) ?? '')]),
  );
}

/** A brand's own text is out of date once its English has changed. One with no stamp is taken to be up to date. */
export function stampedRows(brand: BrandWording, language: string, stamps: Wording): TranslationRow[] {
  return translationRows(brand, language, wholePlatformWording(language)).map((row) => {
    const stamp = row.isOwn ? stamps[row.key] : undefined;
    return stamp === undefined || stamp === stampOf(row.english) ? row : { ...row, status: 'out of date' };
  });
}
