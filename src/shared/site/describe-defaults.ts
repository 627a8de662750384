import { deepEqual } from 'fast-equals';
import { recordOf } from '@/shared/records';
import { OTHER_ENTRIES, SITE_MENUS } from '@/shared/tenant/menus';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import type { Vocabulary } from './describe-place';
import type { SiteFiles } from './site-files';

export type Sites = readonly [before: SiteFiles, after: SiteFiles];

const MENUS = recordOf(SITE_MENUS, () => [{ entry: OTHER_ENTRIES }]);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const keysOf = (value: unknown): Record<string, unknown> => (isPlainObject(value) ? value : {});

/** Each key of an object has its own default, and so has each menu. */
function filled(own: unknown, fallback: unknown): unknown {
  if (!isPlainObject(own) || !isPlainObject(fallback)) return own ?? fallback;
  return { ...fallback, ...own, ...('menus' in fallback && { menus: filled(own.menus, fallback.menus) }) };
}

function defaultsOf({ defaults = {} }: Vocabulary): SiteFiles {
  return { ...defaults, 'layout.json': { ...keysOf(defaults['layout.json']), menus: MENUS } };
}

/** The site as it shows, with the default for whatever it leaves out. */
export function withDefaults(vocabulary: Vocabulary, site: SiteFiles): SiteFiles {
  const defaults = defaultsOf(vocabulary);
  return { ...site, ...recordOf(Object.keys(defaults), (file) => filled(site[file], defaults[file])) };
}

/** Gives `site` the built-in items that `other` has replaced, where `other` has its own. */
function withReplaced({ builtInItems = {} }: Vocabulary, site: SiteFiles, other: SiteFiles): SiteFiles {
  const lists = Object.entries(builtInItems).flatMap(([file, { key, items }]): [string, unknown][] => {
    const placeIn = (list: unknown, item: unknown): number =>
      listOf(list).findIndex((each) => keysOf(each)[key] === keysOf(item)[key]);
    const replaced = items
      .filter((item) => placeIn(site[file], item) < 0 && placeIn(other[file], item) >= 0)
      .sort((a, b) => placeIn(other[file], a) - placeIn(other[file], b));
    const list = [...listOf(site[file])];
    for (const item of replaced) list.splice(placeIn(other[file], item), 0, item);
    return replaced.length > 0 ? [[file, list]] : [];
  });
  return { ...site, ...Object.fromEntries(lists) };
}

/** A draft that copies the default landing page or a built-in article to edit one word has changed that word alone. */
export function comparable(vocabulary: Vocabulary, live: SiteFiles, edited: SiteFiles): Sites {
  const [before, after] = [withDefaults(vocabulary, live), withDefaults(vocabulary, edited)];
  return [withReplaced(vocabulary, before, after), withReplaced(vocabulary, after, before)];
}

function emptied(value: unknown, live: unknown, fallback: unknown): unknown {
  if (live === undefined && deepEqual(value, fallback)) return undefined;
  if (!isPlainObject(value) || !isPlainObject(fallback)) return value;
  const left = Object.entries(value)
    .map(([key, each]): [string, unknown] => {
      const own = keysOf(live)[key];
      if (key === 'menus') return [key, emptied(each, own, fallback.menus)];
      return [key, own === undefined && deepEqual(each, fallback[key]) ? undefined : each];
    })
    .filter(([, each]) => each !== undefined);
  return left.length > 0 || live !== undefined ? Object.fromEntries(left) : undefined;
}

/** A file of a comparable site, without the untouched copies of defaults that the live one leaves out. */
export function withoutDefaults(
  vocabulary: Vocabulary,
  live: SiteFiles,
  file: string,
  value: unknown,
): unknown {
  const { key = '', items = [] } = vocabulary.builtInItems?.[file] ?? {};
  const has = (list: unknown, item: unknown): boolean => listOf(list).some((each) => deepEqual(each, item));
  // Beside one of the brand's own, a built-in item shows only if it is written.
  const isCopy = (item: unknown): boolean =>
    has(items, item) &&
    !has(live[file], item) &&
    listOf(value).every((each) => keysOf(each)[key] !== keysOf(item)[key] || has(items, each));
  const own = Array.isArray(value) ? value.filter((item) => !isCopy(item)) : value;
  return emptied(own, live[file], defaultsOf(vocabulary)[file]);
}
