import { holds } from '@/shared/pages/holds';
import { gateOf } from '@/shared/pages/when';
import { mapValues } from '@/shared/records';
import type { Viewer } from '@/shared/tenant/gate';
import type { ListedItem, ListedMenus } from '@/shared/tenant/menus';
import type { MenuItemFile } from '@/shared/tenant/schemas/menus';
import { type Reader, textOf } from './reader';

function showItem(
  { label, when, items, ...item }: MenuItemFile,
  reader: Reader,
  viewer: Viewer,
): ListedItem[] {
  if (!item.hidden && holds(when, reader, viewer)) {
    const shownItems = items?.flatMap((each) => showItem(each, reader, viewer));
    return [{ ...item, label: label && textOf(label, reader), gate: gateOf(when), items: shownItems }];
  }
  // Its built-in entries are still named, or "..." would bring them back.
  return (items ?? [item]).flatMap(({ entry }) => (entry ? { entry, hidden: true } : []));
}

/** The brand's menus in the reader's language. An item that this viewer is not shown never leaves the server. */
export function showMenus(reader: Reader, viewer: Viewer): ListedMenus | undefined {
  const menus = reader.tenant.files['layout.json']?.menus;
  return menus && mapValues(menus, (items) => items.flatMap((item) => showItem(item, reader, viewer)));
}

export function menusDifferByAudience({ files }: Reader['tenant']): boolean {
  return Object.values(files['layout.json']?.menus ?? {})
    .flat()
    .some((item) => [item, ...(item.items ?? [])].some(({ when }) => when?.audience));
}
