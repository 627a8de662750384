import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { RouteFacts } from '@/shared/page-contract';
import type { Block } from '@/shared/pages/shown-block';
import type { PartKey, SitePart } from '@/shared/support/site-part';
import type { Gate } from '@/shared/tenant/gate';
import type { LandingName } from '@/shared/tenant/schemas/blocks';
import type { SiteKey } from '@/shared/wording/translator';

/** Each modal's id and props. A feature adds its own by declaration merging. */
export interface Modals {
  menu: object;
}

export type ModalId = keyof Modals;

export type ModalRequest = { [Id in ModalId]: { modal: Id; props?: Modals[Id] } }[ModalId];

export type ModalProps<Id extends ModalId> = Modals[Id] & { onClose: () => void };

/** Where an entry leads: a path of the site or an outside address, or a modal. */
export type Target = { link: string; inWindow?: boolean } | ModalRequest;

export type MenuName =
  | 'top'
  | 'phone'
  | 'account'
  | 'centre'
  | 'tools'
  | 'sideBar'
  | 'products'
  | 'help'
  | 'contacts'
  | 'vendors'
  | 'official'
  | 'legal';

export interface Preview {
  text: string;
  note?: string;
  image: string;
  link: string;
}

/**
 * The calls that give counts for menu badges, each with the names of its counts. A feature adds its own by
 * declaration merging.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Counters {}

export type Counter = { [Call in keyof Counters]: [call: Call, count: Counters[Call]] }[keyof Counters];

export interface MenuEntry {
  /** Its name in layout.json. Operators write it, so it never changes. */
  id?: string;
  menus: readonly MenuName[];
  /** Lower comes first. */
  order: number;
  /** A wording key, or a text that needs no translation here, such as a vendor's name. */
  label: SiteKey | { text: string };
  icon?: LucideIcon;
  image?: string;
  gate?: Gate;
  target: Target;
  counter?: Counter;
  /** On a full phone bar, it is the first to give up its place. */
  isSpare?: boolean;
  /** Shown on hover: a category's vendors, an app's QR codes. */
  previews?: readonly Preview[];
}

/** A button, tab or field that is no menu entry. A feature lists them in `controls.ts`, so that they can be explained. */
export interface Control extends Pick<SitePart, 'id' | 'name' | 'leftOut' | 'fallback'> {
  gate?: Gate;
  /** What it opens or is part of, whose gate applies too. */
  target?: Target;
  /** The pages, dialogs and calls that are of no use without it. They inherit its barriers. */
  neededBy?: readonly PartKey[];
}

export interface Route extends RouteFacts {
  /** Absent on the landing page, whose title is the brand's. */
  title?: SiteKey;
  Page: ComponentType;
}

export interface BlockProps<T extends Block['type']> {
  block: Extract<Block, { type: T }>;
  /** The landing page that lists it. Absent on the brand's own pages, and inside columns. */
  landing?: LandingName;
  /** It is at the top of the page, so its picture is wanted at once. */
  isFirst: boolean;
}

/**
 * Each slot's name and props. A slot is a place in the shell, or in one feature's screen, that other features fill.
 * A feature adds its own by declaration merging.
 */
export interface Slots {
  header: object;
  overlay: object;
}

export type SlotName = keyof Slots;

/** A slot that takes children is a guard: whatever fills it decides whether they are shown. */
export type GuardName = {
  [Name in SlotName]: Slots[Name] extends { children: ReactNode } ? Name : never;
}[SlotName];

/** A component from `lazyPart`. */
export type LazyPart<P> = ComponentType<P> & { load: () => Promise<void> };

export interface Gated<P> {
  gate?: Gate;
  Component: LazyPart<P>;
}

/** Everything that a feature adds to the site. Components in it are lazy, so the manifest itself is tiny. */
export interface Feature {
  routes?: readonly Route[];
  /** Draws the pages in a brand's pages/ folder. */
  OwnPage?: ComponentType;
  menu?: readonly MenuEntry[];
  /** For entries that depend on the tenant's data. */
  useMenu?: () => readonly MenuEntry[];
  modals?: { [Id in ModalId]?: Gated<ModalProps<Id>> };
  blocks?: { [T in Block['type']]?: Gated<BlockProps<T>> };
  slots?: { [Name in SlotName]?: Gated<Slots[Name]> };
}
