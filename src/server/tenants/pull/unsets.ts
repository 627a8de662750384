import { mapValues } from '@/shared/records';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { withoutKey } from '../compile/merge/merged-value';
import { UNSET_KEY } from '../compile/merge/unset';
import { isBlank } from '../compile/reading/normalise';

/** A list may be written as its only item. */
export function listOf(written: unknown): unknown[] {
  if (Array.isArray(written)) return written;
  return written === undefined || isBlank(written) ? [] : [written];
}

export function namesUnsetIn(written: unknown): string[] {
  return isPlainObject(written) ? listOf(written[UNSET_KEY]).map((name) => String(name).trim()) : [];
}

/** The object, with these in its "$unset" too. */
export function unsetting(
  object: Record<string, unknown>,
  names: readonly string[],
): Record<string, unknown> {
  const added = names.filter((name) => !namesUnsetIn(object).includes(name));
  if (added.length === 0) return object;
  return { ...object, [UNSET_KEY]: [...listOf(object[UNSET_KEY]), ...added] };
}

function isUnsetEntry(entry: unknown): entry is Record<string, unknown> {
  return isPlainObject(entry) && Object.keys(entry).join() === UNSET_KEY;
}

/** For a value that will inherit nothing, in which each "$unset" would be a warning. */
export function withoutUnsets(written: unknown): unknown {
  if (Array.isArray(written)) return written.filter((entry) => !isUnsetEntry(entry)).map(withoutUnsets);
  return isPlainObject(written) ? mapValues(withoutKey(written, UNSET_KEY), withoutUnsets) : written;
}

/** A list as a file has it: plain, as its only item, or wrapped as {"$schema", "$unset", "items"}. */
export interface WrittenList {
  items: unknown[];
  unset: string[];
  /** The list in the same form, with these items, and dropping these ids too. */
  rewrite: (items: readonly unknown[], dropped?: readonly string[]) => unknown;
}

export function readWrittenList(written: unknown, isWholeFile: boolean): WrittenList {
  const isWrapper = (object: object): boolean =>
    Object.keys(object).every((key) => ['$schema', UNSET_KEY, 'items'].includes(key));
  const wrapper = isWholeFile && isPlainObject(written) && isWrapper(written) ? written : undefined;
  const content = wrapper ? wrapper.items : written;
  const entries = listOf(content);
  const unset = [wrapper, ...entries.filter(isUnsetEntry)].flatMap(namesUnsetIn);
  return {
    items: entries.filter((entry) => !isUnsetEntry(entry)),
    unset,
    rewrite(items, dropped = []) {
      const list = [...items];
      for (const [index, entry] of entries.entries()) if (isUnsetEntry(entry)) list.splice(index, 0, entry);
      const added = dropped.filter((id) => !unset.includes(id));
      if (wrapper) return unsetting({ ...wrapper, items: list }, added);
      const first = list.find(isUnsetEntry);
      if (added.length > 0)
        list.splice(first ? list.indexOf(first) : 0, first ? 1 : 0, unsetting(first ?? {}, added));
      return entries.length === 1 && !Array.isArray(content) && list.length === 1 ? list[0] : list;
    },
  };
}
