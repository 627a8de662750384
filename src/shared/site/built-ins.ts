import type { Gate } from '@/shared/tenant/gate';
import generated from './built-ins.generated.json';

export interface BuiltInPage {
  path: string;
  /** In English. */
  title: string;
  /** The key of its title's wording. */
  wording?: string;
  gate?: Gate;
}

/** An entry that `layout.json` can name. One id can have several, for different menus. */
export interface BuiltInMenuEntry {
  id: string;
  /** In English. */
  name: string;
  /** The key of its wording, which a brand may have changed. */
  wording?: string;
  menus: string[];
  link?: string;
  /** Its own, and that of what it opens. */
  gates: Gate[];
}

/** What the features' manifests declare, for code that may not import them. `npm run generate` writes it. */
export const BUILT_INS = generated as {
  pages: BuiltInPage[];
  /** Every built-in path, also those that no link should lead to. */
  routes: { path: string; aliases?: readonly string[] }[];
  blockGates: Record<string, Gate | undefined>;
  entries: BuiltInMenuEntry[];
};
