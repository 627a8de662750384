import type { SiteInfo } from '../api/site-info';
import type { FlagId } from '../tenant/flags';
import type { Gate } from '../tenant/gate';
import type { SiteMenuName } from '../tenant/menus';

/** Something that a player can find missing. */
export interface SitePart {
  kind: 'control' | 'page' | 'modal' | 'block' | 'menu' | 'call';
  /** Its name in the code: a route's path, a modal's id, an endpoint's name. */
  id: string;
  name: string;
  /** All of these must be open. */
  gates: readonly Gate[];
  /** Why the brand's files leave it out, where that is not a gate's doing. */
  leftOut?: (site: SiteInfo) => string | undefined;
  /** Why it is shown although its flags are off. */
  fallback?: (site: SiteInfo) => string | undefined;
  /** What else it depends on, that the brand's configuration does not tell. */
  proviso?: string;
  /** Where a brand's own part is written, such as "_group/pages/vip.json:4". */
  writtenAt?: string;
  /** For an item of `menus` in layout.json: its menu, its group's label, and the built-in entry that it names. */
  listed?: { menu: SiteMenuName; group?: string; entry?: string };
  /** The languages that have it, where not all do, such as "German and French". */
  onlyIn?: string;
  /** It is there while the site is closed. */
  alwaysAnswers?: boolean;
}

/** Such as `page /help` or `call deposit`. */
export type PartKey = `${SitePart['kind']} ${string}`;

export function keyOf({ kind, id }: Pick<SitePart, 'kind' | 'id'>): PartKey {
  return `${kind} ${id}`;
}

/** The flags of a part's own gate or, if that has none, of the page or dialog that it leads to. */
export function flagsOf({ gates }: SitePart): FlagId[] {
  return (
    gates.map(({ flags = [], anyFlag = [] }) => [...flags, ...anyFlag]).find((ids) => ids.length > 0) ?? []
  );
}

export function toSentenceCase(id: string): string {
  const words = id.replace(/[A-Z]/g, ' $&').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A page, block or menu entry that a brand's own files add. It is plain data, since it reaches browsers. */
export interface OwnPart extends Pick<
  SitePart,
  'kind' | 'id' | 'name' | 'gates' | 'writtenAt' | 'listed' | 'proviso' | 'onlyIn'
> {
  /** The built-in parts whose gates apply to it too, such as `block promotions`. */
  needs: readonly PartKey[];
  /** Why its languages or dates hide it now. */
  notNow?: string;
}
