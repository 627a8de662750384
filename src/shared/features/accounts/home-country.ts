import { getCountries, isSupportedCountry } from 'libphonenumber-js/mobile';
import { memoise } from '@/shared/memoise';

/** Node 20 has the getter, and later versions the method. */
type LocaleWithZones = Intl.Locale & { timeZones?: string[]; getTimeZones?: () => string[] };

let countryByZone: Map<string, string> | undefined;

function zonesOf(country: string): string[] {
  const locale: LocaleWithZones = new Intl.Locale(`und-${country}`);
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}

const countryOfZone = memoise((timeZone) => {
  countryByZone ??= new Map(getCountries().flatMap((code) => zonesOf(code).map((zone) => [zone, code])));
  return countryByZone.get(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
});

const countryOfLanguage = memoise((language) => {
  const { region = '' } = new Intl.Locale(language).maximize();
  return isSupportedCountry(region) ? region : 'US';
});

/** The country of a time zone, or for a zone such as UTC, the country most likely for the language. */
export function homeCountry(timeZone: string, language: string): string {
  return countryOfZone(timeZone) ?? countryOfLanguage(language);
}
