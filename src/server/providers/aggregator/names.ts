/** The code that ISO 3166 leaves free, as in the aggregator's own example of a launch. */
export const UNKNOWN_COUNTRY = 'XX';

/** Languages that ISO 639-1 has only under a close or a wider one. */
const TWO_LETTERS: Readonly<Record<string, string>> = { fil: 'tl', yue: 'zh', ckb: 'ku' };

/** The aggregator takes only ISO 639-1. A language that has no such code gets its games in English. */
export function languageCode(tag: string): string {
  const [language = ''] = tag.split('-');
  return language.length === 2 ? language : (TWO_LETTERS[language] ?? 'en');
}

/** The aggregator names a jurisdiction by its regulator. */
const REGULATORS: Readonly<Record<string, string>> = {
  MT: 'MGA',
  GB: 'UKGC',
  SE: 'SGA',
  GI: 'GRA',
  CW: 'CeG',
};

/** A profile's id may be the country or the regulator. Undefined for one that the aggregator has no name for. */
export function jurisdictionName(profileId = ''): string | undefined {
  const id = profileId.toUpperCase();
  return Object.entries(REGULATORS).find(
    ([country, name]) => id === country || id === name.toUpperCase(),
  )?.[1];
}
