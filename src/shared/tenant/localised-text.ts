/** One text for every language, or a text per language tag. */
export type LocalisedText = string | Readonly<Record<string, string>>;

function tagsFor(language: string): string[] {
  return [language, language.replace(/-.*/, '')];
}

export function hasTextIn(text: Readonly<Record<string, string>>, language: string): boolean {
  return tagsFor(language).some((tag) => text[tag]);
}

/**
 * The text in `language`, else in English, else in the brand's default language, else the first written.
 * English comes second because whoever chose another language than the default may not read the default at all.
 */
export function localise(text: LocalisedText, language: string, defaultLanguage: string): string {
  if (typeof text === 'string') return text;
  const candidates = [...tagsFor(language), 'en', defaultLanguage].map((tag) => text[tag]);
  return [...candidates, ...Object.values(text)].find(Boolean) ?? '';
}
