import account from '../locales/en/account.json';
import server from '../locales/en/server.json';
import site from '../locales/en/site.json';
import type { Wording } from './translator';

/** Apart from the catalogue, so that code for a browser can read English without taking every language along. */
export const ENGLISH: Wording = { ...site, ...account, ...server };

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;

export const ENGLISH_KEYS = Object.keys(ENGLISH);

/** The key without its plural form, if it is a form of a key that English counts with. */
export function pluralBase(key: string): string | undefined {
  const base = key.replace(PLURAL_FORM, '');
  return base !== key && `${base}_other` in ENGLISH ? base : undefined;
}

/** The English text that a key translates, if the platform has that key. */
export function englishSource(key: string): string | undefined {
  const base = pluralBase(key);
  const source = base ? `${base}_other` : key;
  return Object.hasOwn(ENGLISH, source) ? ENGLISH[source] : undefined;
}
