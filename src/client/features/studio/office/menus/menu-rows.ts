import { deepEqual } from 'fast-equals';
import type { JsonPath } from '@/shared/tenant/findings';
import { OTHER_ENTRIES, withNested } from '@/shared/tenant/menus';
import type { MenuItemFile } from '@/shared/tenant/schemas/menus';

/** One line of a menu as it stands on the site. A group has `rows`. */
export interface MenuRow {
  item: Omit<MenuItemFile, 'items'>;
  rows?: MenuRow[];
  /** Its place in the written list. One without it is there only because the menu usually has it. */
  path?: JsonPath;
}

const REST: MenuItemFile = { entry: OTHER_ENTRIES };

const isRest = ({ entry }: MenuItemFile): boolean => entry === OTHER_ENTRIES;

/** Whether the built-in entries that a list does not name are in the menu too. */
export function takesUsualEntries(written?: readonly MenuItemFile[]): boolean {
  return !written || withNested(written).some(isRest);
}

function usualRow({ items, ...item }: MenuItemFile): MenuRow {
  return items ? { item, rows: items.map(usualRow) } : { item };
}

/** A menu with each built-in entry in a row of its own. `usual` is the menu as it is where nothing is written. */
export function rowsOf(
  written: readonly MenuItemFile[] | undefined,
  usual: readonly MenuItemFile[],
): MenuRow[] {
  const listed = written ?? [REST];
  const named = new Set(withNested(listed).map(({ entry }) => entry));
  const isOther = ({ entry }: MenuItemFile): boolean => !named.has(entry);
  const others = usual
    .flatMap((item) => (item.items ? { ...item, items: item.items.filter(isOther) } : [item].filter(isOther)))
    .filter(({ items }) => items?.length !== 0);
  const open = (list: readonly MenuItemFile[], at: JsonPath): MenuRow[] =>
    list.flatMap(({ items, ...item }, index): MenuRow[] => {
      // Inside a group there is no room for the usual groups.
      if (isRest(item))
        return (at.length > 0 ? others.flatMap((each) => each.items ?? each) : others).map(usualRow);
      const path = [...at, index];
      return [items ? { item, path, rows: open(items, [...path, 'items']) } : { item, path }];
    });
  return open(listed, []);
}

export function itemOf({ item, rows }: MenuRow): MenuItemFile {
  return rows ? { ...item, items: rows.map(itemOf) } : item;
}

const isUntouched = ({ path, rows = [] }: MenuRow): boolean => !path && rows.every(isUntouched);

/** Each way of writing "..." for a run of rows that nobody has touched, the longest first. */
function* shortenings(rows: readonly MenuRow[]): Generator<MenuItemFile[]> {
  const items = rows.map(itemOf);
  for (let length = rows.length; length > 0; length--)
    for (let start = 0; start + length <= rows.length; start++)
      if (rows.slice(start, start + length).every(isUntouched))
        yield [...items.slice(0, start), REST, ...items.slice(start + length)];
  for (const [index, { item, rows: inner = [] }] of rows.entries())
    for (const shortened of shortenings(inner))
      yield items.map((each, at) => (at === index ? { ...item, items: shortened } : each));
}

/**
 * The list to write for these rows. With `takesUsual` it keeps a "...", so that an entry which the brand gains later
 * still appears, and names as few built-in entries as it can.
 */
export function listOf(
  rows: readonly MenuRow[],
  usual: readonly MenuItemFile[],
  takesUsual: boolean,
): MenuItemFile[] {
  const items = rows.map(itemOf);
  if (!takesUsual) return items;
  for (const list of shortenings(rows)) if (deepEqual(rowsOf(list, usual).map(itemOf), items)) return list;
  return [...items, REST];
}
