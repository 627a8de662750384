import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import type { JsonPath } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

/** Each key of these files has its own default. Any other file has one as a whole. */
const DEFAULTED_BY_KEY = ['layout.json', 'content/pages.json'];

export function valueIn(value: unknown, [step, ...rest]: JsonPath): unknown {
  if (step === undefined) return value;
  const hasStep = typeof value === 'object' && value !== null && Object.hasOwn(value, step);
  return hasStep ? valueIn((value as Record<string | number, unknown>)[step], rest) : undefined;
}

const isEmptyObject = (value: unknown): boolean => isPlainObject(value) && Object.keys(value).length === 0;

/** A copy with one value set. `undefined` removes it, and with it any object that it leaves empty, except a list's item. */
export function withValueIn(parent: unknown, [step, ...rest]: JsonPath, value: unknown): unknown {
  if (step === undefined) return value;
  const old = valueIn(parent, [step]);
  const child = withValueIn(old, rest, value);
  if (child === old) return parent;
  if (typeof step === 'number') {
    const items = Array.isArray(parent) ? [...(parent as unknown[])] : [];
    items.splice(step, 1, ...(child === undefined ? [] : [child]));
    return items;
  }
  const isGone = child === undefined || (value === undefined && isEmptyObject(child));
  const entries = Object.entries({ ...(isPlainObject(parent) && parent), [step]: child });
  return Object.fromEntries(entries.filter(([key]) => key !== step || !isGone));
}

/** The part of a path that is either all the site's own or all a default. */
function defaultedPart(file: string, path: JsonPath): JsonPath {
  return DEFAULTED_BY_KEY.includes(file) ? [file, ...path.slice(0, 1)] : [file];
}

/** A value as the site shows it: its own, or else the default. */
export function shownValue(files: SiteFiles, defaults: SiteFiles, file: string, path: JsonPath): unknown {
  const source = valueIn(files, defaultedPart(file, path)) === undefined ? defaults : files;
  return valueIn(source, [file, ...path]);
}

/** The site with one value edited. An edit inside a default copies that default first. */
export function withEdit(
  { files, live, defaults }: Record<'files' | 'live' | 'defaults', SiteFiles>,
  file: string,
  path: JsonPath,
  value: unknown,
): SiteFiles {
  const part = defaultedPart(file, path);
  const own = withValueIn(files[file], part.slice(1), valueIn(files, part) ?? valueIn(defaults, part));
  const edited = withValueIn(own, path, value);
  const isNeedless = value === undefined && isEmptyObject(edited) && live[file] === undefined;
  return withFiles(files, { [file]: isNeedless ? null : edited });
}
