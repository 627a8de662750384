import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memoise } from '@/shared/memoise';
import type { Mode } from '@/shared/theme/tokens';
import { CommandError } from '../command-error';
import {
  modeNamed,
  objectOr,
  readJson,
  stepsOf,
  type TokenFiles,
  type TokenSet,
  type TokenTheme,
  tokensIn,
} from './token-sets';

/** A set can name others several times over, so references are bounded in all. That also ends a loop. */
const MAX_REFERENCES = 1000;

interface Place {
  file: string;
  path: (string | number)[];
}

export const isResolver = (value: unknown): boolean => Array.isArray(objectOr(value).resolutionOrder);

/** Reads a DTCG resolver: its sets in their order, and a theme for each context of a modifier. */
export function readResolver(resolver: string): TokenFiles {
  const read = memoise(readJson);
  const sets: TokenSet[] = [];
  const themes: TokenTheme[] = [];
  let references = 0;
  const nodeAt = ({ file, path }: Place): unknown =>
    path.reduce((node, step) => (Object(node) as Record<string, unknown>)[step], read(file).value);
  const inside = ({ file, path }: Place, ...steps: Place['path']): Place => ({
    file,
    path: [...path, ...steps],
  });
  const refuse = ({ file, path }: Place, cause: string): never => {
    throw new CommandError(`${file}:${read(file).lineOf(path)}: ${cause}`);
  };

  function followed(place: Place): Place {
    const { $ref } = objectOr(nodeAt(place));
    if (typeof $ref !== 'string') return place;
    if (++references > MAX_REFERENCES)
      refuse(place, `"${$ref}" is in a loop, or there are more than ${MAX_REFERENCES} references.`);
    const [name = '', pointer = ''] = $ref.split('#');
    const target = { file: name ? join(dirname(place.file), name) : place.file, path: stepsOf(pointer) };
    if (!existsSync(target.file) || nodeAt(target) === undefined)
      refuse(place, `"${$ref}" was not found. Name a file by its path from this one.`);
    return followed(target);
  }

  function setsIn(list: Place, mode?: Mode): TokenSet[] {
    const sources = nodeAt(list);
    if (!Array.isArray(sources)) return refuse(list, `"${list.path.at(-1)}" must be a list of sources.`);
    return sources.flatMap((_source, index) => {
      const place = followed(inside(list, index));
      const { file, path } = place;
      if (Array.isArray(objectOr(nodeAt(place)).sources)) return setsIn(inside(place, 'sources'), mode);
      const tokens = tokensIn(nodeAt(place), (at) => ({ file, line: read(file).lineOf([...path, ...at]) }));
      return { name: file, label: file, mode, tokens };
    });
  }

  const order: Place = { file: resolver, path: ['resolutionOrder'] };
  for (const [index, entry] of [nodeAt(order)].flat().entries()) {
    const place = followed(inside(order, index));
    // Keys beside a reference take the place of those that it leads to.
    const placeOf = (key: string): Place =>
      inside(key in objectOr(entry) ? inside(order, index) : place, key);
    const [contexts, preset, name] = ['contexts', 'default', 'name'].map((key) => nodeAt(placeOf(key)));
    if (!contexts) {
      sets.push(...setsIn(placeOf('sources')));
      continue;
    }
    const names = Object.keys(objectOr(contexts));
    if (preset !== undefined && !names.some((each) => each === preset))
      refuse(placeOf('default'), `The default must be one of: ${names.join(', ')}.`);
    const group = typeof name === 'string' ? name : String(place.path.at(-1));
    for (const context of names) {
      const mode = modeNamed(context);
      const own = setsIn(inside(placeOf('contexts'), context), mode);
      sets.push(...own);
      themes.push({ name: context, group, mode, sets: own, isDefault: context === preset });
    }
  }
  return { sets, themes };
}
