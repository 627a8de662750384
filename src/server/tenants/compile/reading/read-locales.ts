import { suggest } from '@/shared/suggest';
import { type Findings, type JsonPath, quote } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { ENGLISH_KEYS, englishSource, pluralBase } from '@/shared/wording/english';
import { placeholderFaults, pluralForms } from '@/shared/wording/text-forms';
import type { Wording } from '@/shared/wording/translator';

/** Says which English text each translation was made from. Only `marquee locales` reads it. */
export const STAMPS_KEY = '$translatedFrom';

export interface Entry {
  key: string;
  path: JsonPath;
  value: unknown;
}

/** A nested key joins with "." or "_", whichever the platform has: {"nav": {"home": …}} is "nav.home". */
export function wordingKeyOf(path: readonly (string | number)[], step: string): string {
  const here = [...path, step];
  const spellings = [here.join('.'), here.join('_'), `${path.join('.')}_${step}`];
  return spellings.find(englishSource) ?? here.join('.');
}

export function flatten(object: Record<string, unknown>, path: readonly string[] = []): Entry[] {
  return Object.entries(object).flatMap(([step, value]) => {
    const here = [...path, step];
    if (step === STAMPS_KEY) return [];
    if (isPlainObject(value)) return flatten(value, here);
    return { key: wordingKeyOf(path, step), path: here, value };
  });
}

function placeholderWarning(key: string, text: string, source: string): string | undefined {
  const { dropped, unknown } = placeholderFaults(key, text, source);
  if (dropped.length > 0)
    return `the placeholder ${dropped.join(' and ')} is missing. The English is ${quote(source)}.`;
  return unknown.length > 0
    ? `nothing fills the placeholder ${unknown.join(' and ')}, so it shows as typed.`
    : undefined;
}

/** A text, and where it was written. */
export interface WrittenText {
  text: string;
  file: string;
  path: JsonPath;
  findings: Findings;
}

/** The texts of known keys. A blank one is left out. */
export function readTexts(file: string, entries: Entry[], findings: Findings): Map<string, WrittenText> {
  const texts = new Map<string, WrittenText>();
  for (const { key, path, value } of entries) {
    if (key === '$schema' || value === null) continue;
    if (typeof value !== 'string' && typeof value !== 'number') {
      findings.error(file, path, `${key}: expected a text in quotes, but found ${quote(value)}.`);
      continue;
    }
    const text = String(value);
    const source = englishSource(key);
    if (!source) {
      if (findings.isFullOfWarnings) continue;
      findings.warn(
        file,
        path,
        `${key}: the site has no such key, so it is ignored.${suggest(key, ENGLISH_KEYS)}`,
      );
    } else if ((texts.get(key)?.text ?? text) !== text) {
      findings.error(file, path, `${key}: given twice, with different texts. Keep one.`);
    } else if (text.trim()) {
      texts.set(key, { text, file, path, findings });
      const warning = placeholderWarning(key, text, source);
      if (warning) findings.warn(file, path, `${key}: ${warning}`);
    }
  }
  return texts;
}

/** Warns of each plural that lacks a form which the language has. */
export function wordingOf(language: string, texts: ReadonlyMap<string, WrittenText>): Wording {
  const wording: Record<string, string> = {};
  const plurals = new Map<string, WrittenText>();
  for (const [key, written] of texts) {
    wording[key] = written.text;
    const base = pluralBase(key);
    if (base) plurals.set(base, written);
  }
  for (const [base, { file, path, findings }] of plurals) {
    const missing = pluralForms(language)
      .map((form) => `${base}_${form}`)
      .filter((key) => !texts.has(key));
    if (missing.length > 0)
      findings.warn(file, path, `${base}: a plural form is missing. Add ${missing.join(', ')}.`);
  }
  return wording;
}

export function readWording(file: string, language: string, entries: Entry[], findings: Findings): Wording {
  return wordingOf(language, readTexts(file, entries, findings));
}
