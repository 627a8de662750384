import { matchLanguage, regionsDiffer } from '../wording/languages';

/** One text for every language, or a text per language tag. */
export type LocalisedText = string | Readonly<Record<string, string>>;

/** In place of a language tag: the text for every language that has none of its own. */
export const OTHER_LANGUAGES = '*';

type Texts = Readonly<Record<string, string>>;

const withoutVariety = (tag: string): string => tag.replace(/-.*/, '');

/** The text in the nearest variety of a language, as `zh-Hant` is to `zh-TW`. */
function textIn(texts: Texts, language: string, from: 'its region' | 'any region'): string | undefined {
  if (texts[language]) return texts[language];
  const plain = withoutVariety(language);
  const tags = Object.keys(texts).filter(
    (tag) =>
      texts[tag] && withoutVariety(tag) === plain && (from === 'any region' || !regionsDiffer(tag, language)),
  );
  return tags.length > 0 ? texts[matchLanguage(language, tags) ?? plain] : undefined;
}

export function hasTextIn(text: Texts, language: string): boolean {
  return Boolean(textIn(text, language, 'its region'));
}

/**
 * The text in `language`, else the one for other languages, else in English, else in the brand's default language, else the first written.
 * English comes before the default because whoever chose another language than the default may not read the default at all.
 */
export function localise(text: LocalisedText, language: string, defaultLanguage: string): string {
  if (typeof text === 'string') return text;
  const candidates = [
    textIn(text, language, 'any region'),
    text[OTHER_LANGUAGES],
    text.en,
    text[defaultLanguage],
  ];
  return [...candidates, ...Object.values(text)].find(Boolean) ?? '';
}
