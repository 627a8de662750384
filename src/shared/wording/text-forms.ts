export function pluralForms(language: string): string[] {
  return new Intl.PluralRules(language).resolvedOptions().pluralCategories;
}

export function placeholdersOf(text: string): string[] {
  return [...new Set(text.match(/\{[^{}]*\}/g))].sort();
}

/** The placeholders of the English `source` that a key's text lacks, and those in it that nothing fills. */
export function placeholderFaults(
  key: string,
  text: string,
  source: string,
): Record<'dropped' | 'unknown', string[]> {
  const [written, expected] = [placeholdersOf(text), placeholdersOf(source)];
  // "One game" needs no number.
  const mayOmitCount = /_(zero|one|two)$/.test(key);
  return {
    dropped: expected.filter((name) => !written.includes(name) && !(mayOmitCount && name === '{count}')),
    unknown: written.filter((name) => !expected.includes(name)),
  };
}
