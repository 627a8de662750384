/** One text for every language, or a text per language tag. */
export type LocalisedText = string | Readonly<Record<string, string>>;

/**
 * The text in `language`, else in English, else in the brand's default language, else the first written.
 * English comes second because whoever chose another language than the default may not read the default at all.
 */
export function localise(text: LocalisedText, language: string, defaultLanguage: string): string {
  if (typeof text === 'string') return text;
  const candidates = [language, language.replace(/-.*/, ''), 'en', defaultLanguage].map((tag) => text[tag]);
  return [...candidates, ...Object.values(text)].find(Boolean) ?? '';
}
