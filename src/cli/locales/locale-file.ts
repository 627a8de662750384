import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { decodeText } from '@/server/tenants/compile/reading/decode-text';
import { flatten, STAMPS_KEY } from '@/server/tenants/compile/reading/read-locales';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { parseLanguage } from '@/shared/wording/languages';
import type { Wording } from '@/shared/wording/translator';
import { replaceFile } from '../replace-file';

/** A brand's file for one language, which may not exist yet. Its folder has been checked, so it parses. */
export interface LocaleFile {
  path: string;
  text?: string;
  stamps: Wording;
  /** Inherited texts that it must gain when it is saved. */
  copied?: Wording;
}

export async function openLocaleFile(folder: string, language: string): Promise<LocaleFile> {
  const names = await readdir(join(folder, 'locales')).catch(() => []);
  const name = names.find((each) => /\.json$/i.test(each) && parseLanguage(each.slice(0, -5)) === language);
  const path = join(folder, 'locales', name ?? `${language}.json`);
  if (!name) return { path, stamps: {} };
  const text = decodeText(await readFile(path));
  const stamps = (parse(text) as Record<string, unknown>)[STAMPS_KEY];
  return { path, text, stamps: isPlainObject(stamps) ? (stamps as Wording) : {} };
}

function keysIn({ text }: LocaleFile): string[] {
  return text ? flatten(parse(text) as Record<string, unknown>).map(({ key }) => key) : [];
}

/** Each text's stamp is in the file that gives the text. `files` are a brand's and its families', the brand's last. */
export function stampsOver(files: readonly LocaleFile[]): Wording {
  const stamps = new Map<string, string | undefined>();
  for (const file of files) for (const key of keysIn(file)) stamps.set(key, file.stamps[key]);
  return Object.fromEntries([...stamps].filter((entry): entry is [string, string] => entry[1] !== undefined));
}

/** A file that starts as a copy of `file`, and of the texts that it inherits, since its own language inherits none. */
export function copyOf(file: LocaleFile, path: string, merged: Wording, stamps: Wording): LocaleFile {
  const own = new Set(keysIn(file));
  const copied = Object.fromEntries(Object.entries(merged).filter(([key]) => !own.has(key)));
  return { ...file, path, stamps, copied };
}

/** Each text is changed where it stands, so the file keeps its comments and its nesting. */
function edited(text: string, texts: Wording, stamps: Wording): string {
  const paths = new Map(flatten(parse(text) as Record<string, unknown>).map(({ key, path }) => [key, path]));
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return Object.entries({ ...texts, [STAMPS_KEY]: stamps }).reduce(
    (current, [key, value]) =>
      applyEdits(current, modify(current, [...(paths.get(key) ?? [key])], value, { formattingOptions })),
    text,
  );
}

export async function saveLocaleFile(
  { path, text, stamps, copied }: LocaleFile,
  changed: Wording,
  newStamps: Wording,
): Promise<void> {
  const texts = { ...copied, ...changed };
  const all = { ...stamps, ...newStamps };
  const whole = text
    ? edited(text, texts, all)
    : `${JSON.stringify({ ...texts, [STAMPS_KEY]: all }, null, 2)}\n`;
  await replaceFile(path, whole);
}
