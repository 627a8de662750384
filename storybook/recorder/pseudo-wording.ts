import { ENGLISH_KEYS, englishSource } from '@/shared/wording/english';
import type { Language } from '@/shared/wording/languages';
import type { Wording } from '@/shared/wording/translator';

/** Unicode keeps this tag for a pseudo-locale. */
export const PSEUDO_LANGUAGE: Language = { tag: 'en-XA', name: 'Long text (pseudo)' };

const ACCENTED: Record<string, string> = { a: 'áå', e: 'éë', i: 'íï', o: 'óø', u: 'úü', c: 'ç', n: 'ñ' };

/** Some 40% longer, as Tamil or German can be. A missing bracket shows clipped text, and plain text was never translated. */
function lengthen(text: string): string {
  return `[${text.replace(/\{\w+\}|[a-z]/g, (piece) => ACCENTED[piece] ?? piece)}]`;
}

export function pseudoWording(brandEnglish: Wording = {}): Wording {
  return Object.fromEntries(
    ENGLISH_KEYS.map((key) => [key, lengthen(brandEnglish[key] ?? englishSource(key) ?? '')]),
  );
}
