import { fitPhoneBar } from '@/client/runtime/arrange-menu';
import { usualGroups } from '@/client/runtime/usual-menus';
import { explain } from '@/shared/support/explain';
import { withOwnParts } from '@/shared/support/own-parts';
import { keyOf, type SitePart } from '@/shared/support/site-part';
import type { Situation } from '@/shared/support/situation';
import { OTHER_ENTRIES, SHEET_ENTRY, SITE_MENUS, type SiteMenuName } from '@/shared/tenant/menus';
import { BUILT_IN_ENTRIES, type BuiltInEntry } from './built-in-entries';
import { menuPart, nameOfEntry } from './list-site-parts';

const PLACES: Record<SiteMenuName, string> = {
  top: 'top menu',
  phone: 'phone bar',
  side: 'side menu',
  footer: 'footer',
};

const NO_ROOM = 'the phone bar is full';

function nameOf(label: string, menu: SiteMenuName, group?: string): string {
  return `${label} (${PLACES[menu]}${group ? `, in ${group}` : ''})`;
}

/** A built-in entry under the conditions of the item that lists it. */
function entryPart(entry: BuiltInEntry, menu: SiteMenuName, item?: SitePart): SitePart {
  // As if in the top menu, which adds no gate of its own.
  const { gates } = menuPart({ ...entry, menus: ['top'] });
  return {
    ...item,
    kind: 'menu',
    id: `${item?.id ?? menu} ${entry.id}`,
    name: nameOf(item?.name || nameOfEntry(entry), menu, item?.listed?.group),
    proviso: entry.proviso,
    gates: [...gates, ...(item?.gates ?? [])],
    leftOut: (site) => item?.leftOut?.(site) ?? entry.leftOut?.(site),
  };
}

/** Marks the entries that are open, but that the bar has no room for. A group takes the room of one. */
function fitted(parts: SitePart[], situation: Situation): SitePart[] {
  const placeOf = ({ id, listed }: SitePart): string => listed?.group ?? id;
  const open = parts.filter((part) => !part.id.endsWith(` ${SHEET_ENTRY}`) && explain(part, situation).shown);
  const nodes = [...new Map(open.map((part) => [placeOf(part), part])).values()].map((part) => ({
    text: placeOf(part),
    current: false,
    items: [],
    isNamed: part.listed?.entry !== OTHER_ENTRIES || part.listed.group !== undefined,
  }));
  const { bar, leftOver } = fitPhoneBar(nodes, []);
  return parts.map((part) => {
    const isThis = ({ text }: { text: string }): boolean => text === placeOf(part);
    if (!open.includes(part) || bar.some(isThis)) return part;
    return {
      ...part,
      leftOut: () => (leftOver.some(isThis) ? `${NO_ROOM}, so it is in the sheet` : NO_ROOM),
    };
  });
}

function arrangedParts(
  menu: SiteMenuName,
  usual: BuiltInEntry[],
  items: SitePart[],
  situation: Situation,
): SitePart[] {
  const named = items.map(({ listed }) => listed?.entry);
  const others = usual.filter(({ id }) => !named.includes(id));
  const parts = items.flatMap((item): SitePart[] => {
    const { entry: id, group } = item.listed ?? {};
    if (!id) return [{ ...item, name: nameOf(item.name, menu, group) }];
    const entries =
      id === OTHER_ENTRIES
        ? others
        : [...usual, ...BUILT_IN_ENTRIES].filter((each) => each.id === id).slice(0, 1);
    return entries.map((entry) => entryPart(entry, menu, entry.id === SHEET_ENTRY ? undefined : item));
  });
  const location = situation.sourceLocations[`menus.${menu}`];
  const unlisted = (named.includes(OTHER_ENTRIES) ? [] : others).map((entry) => {
    const part = entryPart(entry, menu);
    const stays = !location || entry.id === SHEET_ENTRY;
    return stays ? part : { ...part, leftOut: () => `menus.${menu} leaves it out (${location})` };
  });
  return [...(menu === 'phone' ? fitted(parts, situation) : parts), ...unlisted];
}

/** The platform's parts and the brand's own, with the entries of each menu that the brand has changed. */
export function partsOfBrand(builtIn: readonly SitePart[], situation: Situation): SitePart[] {
  const { site, sourceLocations } = situation;
  const all = withOwnParts(builtIn, situation);
  const replaced = new Set<string>();
  const arranged = SITE_MENUS.filter(
    (menu) => `menus.${menu}` in sourceLocations || (menu === 'side' && site.look.navigation === 'side'),
  ).flatMap((menu) => {
    const isUsual = (entry: Pick<BuiltInEntry, 'menus'>): boolean =>
      usualGroups(menu, site).some(({ holds }) => holds(entry));
    const usual = BUILT_IN_ENTRIES.filter(isUsual);
    // The platform's list has each entry under its first menu.
    for (const entry of usual)
      if (isUsual({ menus: entry.menus.slice(0, 1) })) replaced.add(keyOf(menuPart(entry)));
    const items = all.filter(({ listed }) => listed?.menu === menu);
    return arrangedParts(menu, usual, items, situation);
  });
  return [...all.filter((part) => !part.listed && !replaced.has(keyOf(part))), ...arranged];
}
