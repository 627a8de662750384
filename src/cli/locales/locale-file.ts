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
  { path, text, stamps }: LocaleFile,
  texts: Wording,
  newStamps: Wording,
): Promise<void> {
  const all = { ...stamps, ...newStamps };
  const whole = text
    ? edited(text, texts, all)
    : `${JSON.stringify({ ...texts, [STAMPS_KEY]: all }, null, 2)}\n`;
  await replaceFile(path, whole);
}
