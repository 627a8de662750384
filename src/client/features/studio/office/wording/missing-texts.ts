import { schemaOf, type SiteFiles, type SiteSchemas } from '@/shared/site/site-files';
import { lacksLanguage } from '@/shared/tenant/lacks-language';
import { OTHER_LANGUAGES } from '@/shared/tenant/localised-text';
import { type PlacedValue, valuesIn } from '@/shared/tenant/schemas/schema-node';
import type { BrandWording } from '@/shared/wording/brand-wording';
import { ENGLISH, ENGLISH_KEYS } from '@/shared/wording/english';
import { KNOWN_LANGUAGES, matchLanguage } from '@/shared/wording/languages';
import { textsOf } from '../form/localised-value';
import { wordingEntries } from './wording-entries';

/** A text of a banner, a page or the like. */
export type ContentText = PlacedValue & { file: string };

/** Pictures and links can differ by language too, but need not. */
const WORD_KINDS = ['text', 'html'];

export function contentTexts(files: SiteFiles, schemas: SiteSchemas): ContentText[] {
  return Object.entries(files).flatMap(([file, whole]) =>
    valuesIn(schemaOf(schemas, file) ?? {}, whole)
      .filter(({ schema }) => schema['x-localised'] && WORD_KINDS.includes(schema['x-kind'] ?? ''))
      .filter(({ value }) => Object.values(textsOf(value)).some((text) => /\p{L}/u.test(text)))
      .map((placed) => ({ ...placed, file })),
  );
}

/** A text that is written once for all languages is taken to be in the default one, which is the first. */
export function isMissingIn(text: ContentText, language: string, languages: readonly string[]): boolean {
  const texts = textsOf(text.value);
  if (language === languages[0] && texts[OTHER_LANGUAGES]) return false;
  return lacksLanguage({ ...text, value: texts }, language);
}

/** How much wording a language lacks, without fetching it: the platform has every text in each language that it knows. */
export function countUntranslated(brand: BrandWording, language: string): number {
  const isKnown = matchLanguage(language, KNOWN_LANGUAGES) !== undefined;
  const keys = isKnown ? Object.values(brand.wording).flatMap((texts) => Object.keys(texts)) : ENGLISH_KEYS;
  const entries = wordingEntries(brand, language, isKnown ? ENGLISH : {}, keys);
  return entries.filter(({ untranslated }) => untranslated).length;
}
