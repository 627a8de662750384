import { basename } from 'node:path';
import { suggest } from '@/shared/suggest';
import { type Findings, type JsonPath, quote } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { placeholdersOf, pluralForms } from '@/shared/wording/catalogue';
import { ENGLISH_KEYS, englishSource, pluralBase } from '@/shared/wording/english';
import type { Wording } from '@/shared/wording/translator';
import { parseRegisteredLanguage } from '../language-registry';
import type { Layer } from '../layer';
import { readJsonFile } from './read-json-file';

/** Says which English text each translation was made from. Only `marquee locales` reads it. */
export const STAMPS_KEY = '$translatedFrom';

interface Entry {
  key: string;
  path: JsonPath;
  value: unknown;
}

/** A nested key joins with "." or "_", whichever the platform has: {"nav": {"home": …}} is "nav.home". */
export function flatten(object: Record<string, unknown>, path: readonly string[] = []): Entry[] {
  return Object.entries(object).flatMap(([step, value]) => {
    const here = [...path, step];
    if (step === STAMPS_KEY) return [];
    if (isPlainObject(value)) return flatten(value, here);
    const spellings = [here.join('.'), here.join('_'), `${path.join('.')}_${step}`];
    return { key: spellings.find(englishSource) ?? here.join('.'), path: here, value };
  });
}

function placeholderWarning(key: string, text: string, source: string): string | undefined {
  const [written, expected] = [placeholdersOf(text), placeholdersOf(source)];
  // "One game" needs no number.
  const mayOmitCount = /_(zero|one|two)$/.test(key);
  const dropped = expected.filter((name) => !written.includes(name) && !(mayOmitCount && name === '{count}'));
  const unknown = written.filter((name) => !expected.includes(name));
  if (dropped.length > 0)
    return `the placeholder ${dropped.join(' and ')} is missing. The English is ${quote(source)}.`;
  return unknown.length > 0
    ? `nothing fills the placeholder ${unknown.join(' and ')}, so it shows as typed.`
    : undefined;
}

export function readWording(file: string, language: string, entries: Entry[], findings: Findings): Wording {
  const wording = new Map<string, string>();
  const plurals = new Map<string, JsonPath>();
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
    } else if ((wording.get(key) ?? text) !== text) {
      findings.error(file, path, `${key}: given twice, with different texts. Keep one.`);
    } else if (text.trim()) {
      wording.set(key, text);
      const warning = placeholderWarning(key, text, source);
      if (warning) findings.warn(file, path, `${key}: ${warning}`);
      const base = pluralBase(key);
      if (base) plurals.set(base, path);
    }
  }
  for (const [base, path] of plurals) {
    const missing = pluralForms(language)
      .map((form) => `${base}_${form}`)
      .filter((key) => !wording.has(key));
    if (missing.length > 0)
      findings.warn(file, path, `${base}: a plural form is missing. Add ${missing.join(', ')}.`);
  }
  return Object.fromEntries(wording);
}

/** The brand's own wording, by language. */
export function readLocales(files: Layer['files'], findings: Findings): Record<string, Wording> {
  const wording: Record<string, Wording> = {};
  for (const [file, content] of files) {
    const language = parseRegisteredLanguage(basename(file).slice(0, -'.json'.length));
    if (!language) {
      findings.error(file, 1, 'The name is not a language tag. Name it like "en.json" or "pt-BR.json".');
      continue;
    }
    if (language in wording)
      findings.error(file, 1, `Another file in locales/ is also ${language}. Merge them.`);
    const value = readJsonFile(file, content, findings);
    if (isPlainObject(value)) wording[language] = readWording(file, language, flatten(value), findings);
    else if (value !== undefined) findings.error(file, 1, 'Expected keys and their texts in { }.');
  }
  return wording;
}
