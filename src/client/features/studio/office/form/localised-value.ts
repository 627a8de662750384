import { hasTextIn, type LocalisedText, OTHER_LANGUAGES } from '@/shared/tenant/localised-text';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

type Texts = Record<string, string>;

/** A lone text is the one for every language that has none of its own. */
export function textsOf(value: unknown): Texts {
  if (typeof value === 'string') return { [OTHER_LANGUAGES]: value };
  const entries = isPlainObject(value) ? Object.entries(value) : [];
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

/** The key that a language is edited under. The first of `languages` is the brand's default, and owns the shared text. */
function keyOf(texts: Texts, language: string, languages: readonly string[]): string {
  if (Object.hasOwn(texts, language)) return language;
  const variety = Object.entries(texts).find(
    ([tag, text]) => !languages.includes(tag) && hasTextIn({ [tag]: text }, language),
  );
  if (variety) return variety[0];
  const isShared = Object.hasOwn(texts, OTHER_LANGUAGES) || Object.keys(texts).length === 0;
  return isShared && language === languages[0] ? OTHER_LANGUAGES : language;
}

/** A language's own text, without what it falls back to. */
export function ownText(value: unknown, language: string, languages: readonly string[]): string | undefined {
  const texts = textsOf(value);
  return texts[keyOf(texts, language, languages)];
}

/** The value with one language's text set or, with `undefined`, removed. Every other language keeps its text. */
export function withText(
  value: unknown,
  language: string,
  languages: readonly string[],
  text: string | undefined,
): LocalisedText | undefined {
  const texts = textsOf(value);
  const key = keyOf(texts, language, languages);
  const entries = Object.entries({ ...texts, [key]: text }).filter(([, each]) => each !== undefined);
  const [first] = entries;
  if (entries.length === 1 && first?.[0] === OTHER_LANGUAGES) return first[1];
  return first && (Object.fromEntries(entries) as Texts);
}
