import { basename } from 'node:path';
import type { Findings } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import type { Wording } from '@/shared/wording/translator';
import { parseRegisteredLanguage } from '../language-registry';
import { readJsonFile } from '../reading/read-json-file';
import {
  type Entry,
  flatten,
  readTexts,
  wordingKeyOf,
  wordingOf,
  type WrittenText,
} from '../reading/read-locales';
import type { SortedLayer } from '../reading/sort-files';
import { readUnsets, UNSET_KEY, warnNotInherited } from './unset';

type Texts = Map<string, WrittenText>;

/** One layer's file of one language. */
interface LocaleFile {
  name: string;
  entries: Entry[];
  findings: Findings;
}

function localeFilesOf({ locales, findings }: SortedLayer): [language: string, LocaleFile][] {
  const files: [string, LocaleFile][] = [];
  for (const [name, content] of locales) {
    const language = parseRegisteredLanguage(basename(name).slice(0, -'.json'.length));
    if (!language) {
      findings.error(name, 1, 'The name is not a language tag. Name it like "en.json" or "pt-BR.json".');
      continue;
    }
    if (files.some(([other]) => other === language))
      findings.error(name, 1, `Another file in locales/ is also ${language}. Merge them.`);
    const value = readJsonFile(name, content, findings);
    if (isPlainObject(value)) files.push([language, { name, entries: flatten(value), findings }]);
    else if (value !== undefined) findings.error(name, 1, 'Expected keys and their texts in { }.');
  }
  return files;
}

const isUnset = ({ path }: Entry): boolean => path.at(-1) === UNSET_KEY;

/** A name is a key, or a group of keys such as "nav", within the group that holds the "$unset". */
function dropTexts(texts: Texts, { name, entries, findings }: LocaleFile): void {
  const inherited = [...texts.keys()];
  for (const { path, value } of entries.filter(isUnset))
    for (const unset of readUnsets({ value, path, file: { name, schema: {}, findings } })) {
      const key = wordingKeyOf(path.slice(0, -1), unset.name);
      const keys = inherited.includes(key) ? [key] : inherited.filter((each) => each.startsWith(`${key}.`));
      if (keys.length === 0) warnNotInherited({ ...unset, name: key }, inherited);
      for (const each of keys) texts.delete(each);
    }
}

/** The brand's own wording, by language. A text's origin is under `locales/<language>.json` and its whole key. */
export function mergeWording(layers: readonly SortedLayer[], findings: Findings): Record<string, Wording> {
  const byLanguage = new Map<string, Texts>();
  const isLayered = layers.length > 1;
  for (const [language, file] of layers.flatMap(localeFilesOf)) {
    const texts = byLanguage.get(language) ?? new Map<string, WrittenText>();
    byLanguage.set(language, texts);
    if (isLayered) dropTexts(texts, file);
    const entries = isLayered ? file.entries.filter((entry) => !isUnset(entry)) : file.entries;
    for (const [key, text] of readTexts(file.name, entries, file.findings)) texts.set(key, text);
    findings.setOrigins(`locales/${language}.json`, (path) => {
      const text = texts.get(path.join('.'));
      return text ? text.findings.originOf(text.file, text.path) : file.findings.originOf(file.name, []);
    });
  }
  return Object.fromEntries(
    [...byLanguage].map(([language, texts]) => [language, wordingOf(language, texts)]),
  );
}
