import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isClutter } from '@/server/tenants/sources/folder';
import { CommandError } from '../command-error';
import { isResolver, readResolver } from './resolver';
import {
  modeNamed,
  objectOr,
  readJson,
  type TokenFiles,
  type TokenSet,
  type TokenTheme,
  tokensIn,
} from './token-sets';
import { impliedThemes, isFoundation } from './token-themes';

type JsonFile = ReturnType<typeof readJson> & { file: string };

function studioTheme(written: unknown, sets: readonly TokenSet[]): TokenTheme {
  const { name, group, selectedTokenSets } = objectOr(written);
  const used = Object.entries(objectOr(selectedTokenSets)).filter(([, use]) => use !== 'disabled');
  return {
    name: String(name),
    group: String(group),
    mode: modeNamed(String(name)),
    sets: sets.filter((set) => used.some(([each]) => isSetNamed(set, each))),
  };
}

function filesAt(path: string): string[] {
  if (/\.zip$/i.test(path)) throw new CommandError(`${path} is an archive. Unpack it, and name the folder.`);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(json|tokens)$/i.test(name) && !name.split(/[\\/]/).some(isClutter))
    .sort()
    .map((name) => join(path, name));
}

function readExport(files: readonly JsonFile[]): TokenFiles {
  const sets: TokenSet[] = [];
  const listed: unknown[] = [];
  const order: unknown[] = [];
  for (const { file, value, lineOf } of files) {
    const root = objectOr(value);
    listed.push(...[(basename(file) === '$themes.json' ? value : root.$themes) ?? []].flat());
    order.push(...[objectOr(root.$metadata ?? root).tokenSetOrder ?? []].flat());
    const add = (name: string, label: string, node: unknown, at: string[]): void => {
      const tokens = tokensIn(node, (path) => ({ file, line: lineOf([...at, ...path]) }));
      if (tokens.length > 0) sets.push({ name, label, mode: modeNamed(label), tokens });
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
    add(name, typeof figmaMode === 'string' ? figmaMode : `${folder} ${basename(name)}`.trim(), root, []);
  }
  const placeOf = (set: TokenSet): number => order.findIndex((name) => isSetNamed(set, String(name)));
  sets.sort(
    (a, b) =>
      Number(Boolean(a.mode)) - Number(Boolean(b.mode)) ||
      placeOf(a) - placeOf(b) ||
      Number(isFoundation(b)) - Number(isFoundation(a)),
  );
  const themes = listed.map((theme) => studioTheme(theme, sets));
  const selected = sets.filter((set) => themes.some((theme) => theme.sets.includes(set)));
  return selected.length > 0
    ? { sets: selected, themes, unselected: sets.filter((set) => !selected.includes(set)) }
    : { sets, themes: impliedThemes(sets) };
}

/** Reads files, and the files in folders, as Figma, Tokens Studio and other tools write them. */
export function readTokenFiles(paths: readonly string[]): TokenFiles {
  const files = [...new Set(paths.flatMap(filesAt))].map((file) => ({ file, ...readJson(file) }));
  const resolvers = files.filter(({ value }) => isResolver(value)).map(({ file }) => file);
  if (resolvers.length > 1) throw new CommandError(`Name one of these resolvers: ${resolvers.join(', ')}.`);
  const read = resolvers[0] ? readResolver(resolvers[0]) : readExport(files);
  if (read.sets.every(({ tokens }) => tokens.length === 0))
    throw new CommandError(`There are no design tokens in ${paths.join(', ')}. A token has a "$value".`);
  return read;
}

/** Tokens Studio names a set that is a file by its path in the export. */
function isSetNamed(set: TokenSet, name: string): boolean {
  const isFile = set.tokens[0]?.file.replaceAll('\\', '/').startsWith(set.name);
  return set.name === name || (Boolean(isFile) && set.name.endsWith(`/${name}`));
}
