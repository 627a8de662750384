import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Output } from '@/shared/api/endpoints';
import type { RouteFacts } from '@/shared/page-contract';
import type { PartKey, SitePart } from '@/shared/support/site-part';
import type { Gate } from '@/shared/tenant/gate';
import type { Block, LandingName } from '@/shared/tenant/schemas/layout';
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

/** A figure in a member's call, for a red badge. */
export type Counter = ['rewardCounts', keyof Output<'rewardCounts'>] | ['unreadCount', 'messages'];

export interface MenuEntry {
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
  /** Shown on hover: a category's vendors, an app's QR codes. */
  previews?: readonly Preview[];
}

/** A button, tab or field that is no menu entry. A feature lists them in `controls.ts`, so that they can be explained. */
export interface Control extends Pick<SitePart, 'id' | 'name' | 'leftOut' | 'fallback'> {
  gate?: Gate;
  /** What it opens or is part of, whose gate applies too. */
  target?: Target;
  /** The pages, dialogs and calls that are of no use without it, so that its barriers are theirs. */
  neededBy?: readonly PartKey[];
}

export interface Route extends RouteFacts {
  aliases?: readonly string[];
  /** Absent on the landing page, whose title is the brand's. */
  title?: SiteKey;
  Page: ComponentType;
}

export interface BlockProps<T extends Block['type']> {
  block: Extract<Block, { type: T }>;
  landing: LandingName;
}

export type SlotName = 'header' | 'overlay';

export interface Gated<P> {
  gate?: Gate;
  Component: ComponentType<P>;
}

/** Everything that a feature adds to the site. Components in it are lazy, so the manifest itself is tiny. */
export interface Feature {
  routes?: readonly Route[];
  menu?: readonly MenuEntry[];
  /** For entries that depend on the brand's data. */
  useMenu?: () => readonly MenuEntry[];
  modals?: { [Id in ModalId]?: Gated<ModalProps<Id>> };
  blocks?: { [T in Block['type']]?: Gated<BlockProps<T>> };
  slots?: Partial<Record<SlotName, Gated<object>>>;
}
