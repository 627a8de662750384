import { suggest } from '@/shared/suggest';
import { quote } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { isBlank, unwrapList } from '../reading/normalise';
import { childOf, report, withoutKey, type Written } from './merged-value';

export const UNSET_KEY = '$unset';

/** A key or id that a layer drops. */
export interface Unset {
  name: string;
  at: Written;
}

/** A list may be written as its only item. */
function itemsOf(list: Written, value = list.value): Written[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items.map((item, index) => childOf(list, index, item));
}

/** Reads the value of a "$unset". */
export function readUnsets(list: Written): Unset[] {
  if (isBlank(list.value)) return [];
  return itemsOf(list).flatMap(({ value }, index) => {
    if (typeof value === 'string' || typeof value === 'number')
      return { name: String(value).trim(), at: childOf(list, index, value) };
    report('error', list, 'expected a list of the keys or ids to drop, each in quotes.');
    return [];
  });
}

function allUnsetsIn(object: Written): Unset[] {
  const { value } = object;
  if (!isPlainObject(value) || !Object.hasOwn(value, UNSET_KEY)) return [];
  return readUnsets(childOf(object, UNSET_KEY, value[UNSET_KEY]));
}

/** The top of tenant.json also drops inherited files. No key there has a dot or a slash. */
function namesFile({ file, path }: Written, { name }: Unset): boolean {
  return file.name === 'tenant.json' && path.length === 0 && /[./\\]/.test(name);
}

export function unsetsIn(object: Written): Unset[] {
  return allUnsetsIn(object).filter((unset) => !namesFile(object, unset));
}

export function fileUnsetsIn(object: Written): Unset[] {
  return allUnsetsIn(object).filter((unset) => namesFile(object, unset));
}

export function warnNotInherited({ name, at: { file, path } }: Unset, inherited: Iterable<string>): void {
  if (file.findings.isFullOfWarnings) return;
  const message = `${UNSET_KEY}: ${quote(name)} is not inherited, so nothing is dropped.`;
  file.findings.warn(file.name, path, message + suggest(name, [...inherited]));
}

/**
 * A list's items, and the ids that it drops. It drops them in an entry of its own, {"$unset": […]}, or, if it is a whole
 * file, beside "items" in its wrapper.
 */
export function readList(list: Written): { items: Written[]; unsets: Unset[] } {
  const unsetsOnly = ({ value }: Written): boolean =>
    isPlainObject(value) && Object.keys(value).join() === UNSET_KEY;
  let [content, unsets] = [list.value, [] as Unset[]];
  if (list.path.length === 0 && isPlainObject(content)) {
    const rest = withoutKey(content, UNSET_KEY);
    const unwrapped = unwrapList(rest);
    if (unwrapped !== rest) [content, unsets] = [unwrapped, unsetsIn(list)];
  }
  const entries = itemsOf(list, content);
  return {
    items: entries.filter((entry) => !unsetsOnly(entry)),
    unsets: [...unsets, ...entries.filter(unsetsOnly).flatMap(unsetsIn)],
  };
}
