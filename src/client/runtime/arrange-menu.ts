import type { IconName } from '@/shared/icon-names';
import {
  type ListedItem,
  OTHER_ENTRIES,
  PHONE_BAR_ROOM,
  SHEET_ENTRY,
  withNested,
} from '@/shared/tenant/menus';
import type { MenuEntry, Target } from './manifest';

interface Labelled extends Pick<MenuEntry, 'previews' | 'isSpare'> {
  id?: string;
  text: string;
  icon?: MenuEntry['icon'] | IconName;
  image?: string;
  /** Whether it leads to the page being shown, or holds a link that does. */
  current: boolean;
  /** The brand's list has it, other than through "...". */
  isNamed?: boolean;
}

export interface MenuLink extends Labelled {
  target: Target;
  items?: undefined;
}

export interface MenuGroup extends Labelled {
  items: MenuLink[];
}

export type MenuNode = MenuLink | MenuGroup;

/** What one viewer may be shown. It holds nothing that is shut to them. */
export interface MenuSources {
  /** The menu as it is without a list. */
  usual: readonly MenuNode[];
  /** The built-in entries of every menu. */
  entries: readonly MenuLink[];
  isOpen: (gate: ListedItem['gate']) => boolean;
  /** Undefined if the viewer cannot reach it. */
  linkTo: (link: string) => MenuLink | undefined;
}

export const linksIn = (nodes: readonly MenuNode[]): MenuLink[] =>
  nodes.flatMap((node) => node.items ?? node);

/** A list of the group, or an empty one if the group is empty. */
export function groupOf(group: Omit<Labelled, 'current'>, items: MenuLink[]): MenuGroup[] {
  return items.length > 0 ? [{ ...group, items, current: items.some(({ current }) => current) }] : [];
}

/** For a menu that shows all at once: each group, and each run of links between groups as one without a heading. */
export function sectionsOf(nodes: readonly MenuNode[]): (Partial<MenuGroup> & { items: MenuLink[] })[] {
  return nodes.flatMap((node, index) => {
    if (node.items) return node;
    if (index > 0 && !nodes[index - 1]?.items) return [];
    const nextGroup = nodes.findIndex((other, at) => at > index && other.items);
    return { items: linksIn(nodes.slice(index, nextGroup < 0 ? undefined : nextGroup)) };
  });
}

/** A menu as `layout.json` lists it. */
export function arrangeMenu(listed: readonly ListedItem[], sources: MenuSources): MenuNode[] {
  const { usual, entries, isOpen, linkTo } = sources;
  const named = new Set(withNested(listed).flatMap(({ entry }) => entry ?? []));
  const isOther = ({ id = '' }: MenuLink): boolean => !named.has(id);

  /** Menus can differ in where an id leads, and one id can stand for several links. */
  function entriesNamed(id: string): MenuLink[] {
    const found = [...linksIn(usual), ...entries].filter((entry) => entry.id === id);
    return found.filter(({ text }, index) => found.findIndex((other) => other.text === text) === index);
  }

  function nodesOf({ entry, link, items, label, icon, image, hidden, gate }: ListedItem): MenuNode[] {
    if (hidden || !isOpen(gate)) return [];
    if (entry === OTHER_ENTRIES)
      return usual.flatMap<MenuNode>((node) =>
        node.items ? groupOf(node, node.items.filter(isOther)) : [node].filter(isOther),
      );
    const own = { isNamed: true, ...((icon ?? image) && { icon, image }) };
    if (items) return groupOf({ text: label ?? '', ...own }, linksIn(items.flatMap(nodesOf)));
    const links = entry ? entriesNamed(entry) : [linkTo(link ?? '') ?? []].flat();
    return links.map((each) => ({ ...each, ...own, text: (links.length === 1 && label) || each.text }));
  }

  const hasQuery = ({ target }: MenuLink): boolean => 'link' in target && target.link.includes('?');
  const nodes = listed.flatMap(nodesOf);
  if (!linksIn(nodes).some((link) => link.current && hasQuery(link))) return nodes;
  // A link to the filtered list that is shown is marked in place of the link to the whole list.
  const marked = (link: MenuLink): MenuLink =>
    link.current && !hasQuery(link) ? { ...link, current: false } : link;
  return nodes.flatMap<MenuNode>((node) =>
    node.items ? groupOf(node, node.items.map(marked)) : marked(node),
  );
}

/**
 * Splits a phone menu into the bar and what is left for the sheet. Entries that the list names get the room first, and
 * the one that opens the sheet is always on the bar.
 */
export function fitPhoneBar(
  nodes: readonly MenuNode[],
  usual: readonly MenuNode[],
): { bar: MenuNode[]; leftOver: MenuNode[] } {
  const opensSheet = ({ id }: MenuNode): boolean => id === SHEET_ENTRY;
  const others = nodes.filter((node) => !opensSheet(node));
  const named = others.filter(({ isNamed }) => isNamed);
  const fitting = [...new Set([...named, ...others.filter(({ isSpare }) => !isSpare), ...others])].slice(
    0,
    PHONE_BAR_ROOM,
  );
  const placed = nodes.find((node) => opensSheet(node) && node.isNamed);
  return {
    bar: [
      ...nodes.filter((node) => node === placed || fitting.includes(node)),
      ...(placed ? [] : usual.filter(opensSheet)),
    ],
    leftOver: named.slice(PHONE_BAR_ROOM),
  };
}
