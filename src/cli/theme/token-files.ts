import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bytesOf } from '@/server/tenants/compile/layer';
import { decodeText } from '@/server/tenants/compile/reading/decode-text';
import { parseJson } from '@/server/tenants/compile/reading/parse-json';
import { Unreadable } from '@/server/tenants/compile/reading/unreadable';
import { isClutter, readWithinLimit } from '@/server/tenants/sources/folder';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { isToken } from '@/shared/theme/design-tokens';
import type { Mode } from '@/shared/theme/tokens';
import { CommandError } from '../command-error';

export interface DesignToken {
  /** Its groups and its own name, as an alias gives them. */
  path: string[];
  file: string;
  line: number;
  type?: string;
  value: unknown;
  extensions: Record<string, unknown>;
}

/** A file's tokens, or those of one of the sets in a file from Tokens Studio. */
export interface TokenSet {
  name: string;
  mode?: Mode;
  tokens: DesignToken[];
}

/** A choice of sets in Tokens Studio. */
interface StudioTheme {
  name: string;
  group: string;
  sets: string[];
}

export interface TokenFiles {
  /** Each overrides those before it. */
  sets: TokenSet[];
  themes: StudioTheme[];
}

export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/([a-z])([A-Z\d])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

export function modeNamed(name: string): Mode | undefined {
  const words = wordsOf(name);
  if (words.includes('dark') || words.includes('night')) return 'dark';
  return words.includes('light') || words.includes('day') ? 'light' : undefined;
}

export const objectOr = (value: unknown): Record<string, unknown> => (isPlainObject(value) ? value : {});

type Locate = (path: string[]) => Pick<DesignToken, 'file' | 'line'>;

function tokensIn(node: unknown, locate: Locate, path: string[] = [], inheritedType?: string): DesignToken[] {
  if (!isPlainObject(node)) return [];
  const type = [node.$type, node.type, inheritedType].find((each) => typeof each === 'string');
  if (isToken(node)) {
    const value = node.$value ?? node.value ?? { $ref: node.$ref };
    return [{ path, ...locate(path), type, value, extensions: objectOr(node.$extensions) }];
  }
  return Object.entries(node)
    .filter(([key]) => key === '$root' || !key.startsWith('$'))
    .flatMap(([key, child]) => tokensIn(child, locate, [...path, key], type));
}

function themesIn(list: unknown): StudioTheme[] {
  return (Array.isArray(list) ? list : []).map(objectOr).map(({ name, group, selectedTokenSets }) => ({
    name: String(name),
    group: String(group),
    sets: Object.entries(objectOr(selectedTokenSets)).flatMap(([set, use]) =>
      use === 'disabled' ? [] : set,
    ),
  }));
}

export function readJson(file: string): ReturnType<typeof parseJson> {
  try {
    const parsed = parseJson(decodeText(bytesOf(readWithinLimit(file))));
    if (parsed.conflicts[0]) throw parsed.conflicts[0];
    return parsed;
  } catch (error) {
    throw error instanceof Unreadable ? new CommandError(`${file}:${error.line}: ${error.message}`) : error;
  }
}

function filesAt(path: string): string[] {
  if (/\.zip$/i.test(path)) throw new CommandError(`${path} is an archive. Unpack it, and name the folder.`);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(json|tokens)$/i.test(name) && !name.split(/[\\/]/).some(isClutter))
    .sort()
    .map((name) => join(path, name));
}

/** Reads files, and the files in folders, as Figma, Tokens Studio and other tools write them. */
export function readTokenFiles(paths: readonly string[]): TokenFiles {
  const sets: TokenSet[] = [];
  const themes: StudioTheme[] = [];
  const order: unknown[] = [];
  for (const file of paths.flatMap(filesAt)) {
    const { value, lineOf } = readJson(file);
    const root = objectOr(value);
    themes.push(...themesIn(basename(file) === '$themes.json' ? value : root.$themes));
    order.push(...[objectOr(root.$metadata ?? root).tokenSetOrder ?? []].flat());
    const add = (name: string, modeName: string, node: unknown, at: string[]): void => {
      const tokens = tokensIn(node, (path) => ({ file, line: lineOf([...at, ...path]) }));
      if (tokens.length > 0) sets.push({ name, mode: modeNamed(modeName), tokens });
    };
    if ('$themes' in root || '$metadata' in root) {
      for (const name of Object.keys(root).filter((key) => !key.startsWith('$')))
        add(name, name, root[name], [name]);
      continue;
    }
    const name = file.replaceAll('\\', '/').replace(/(\.tokens)?(\.json)?$/i, '');
    const figmaMode = objectOr(root.$extensions)['com.figma.modeName'];
    // A mode may be a folder of files. Any other folder's name says nothing about them.
    const folder = /(?:^|\/)(light|dark)\/[^/]*$/i.exec(name)?.[1] ?? '';
    add(name, typeof figmaMode === 'string' ? figmaMode : `${folder} ${basename(name)}`, root, []);
  }
  if (sets.length === 0)
    throw new CommandError(`There are no design tokens in ${paths.join(', ')}. A token has a "$value".`);
  const placeOf = (set: TokenSet): number => order.findIndex((name) => isSetNamed(set, String(name)));
  return { sets: sets.sort((a, b) => placeOf(a) - placeOf(b)), themes };
}

/** Tokens Studio names a set that is a file by its path in the export. */
export function isSetNamed(set: TokenSet, name: string): boolean {
  const isFile = set.tokens[0]?.file.replaceAll('\\', '/').startsWith(set.name);
  return set.name === name || (Boolean(isFile) && set.name.endsWith(`/${name}`));
}
