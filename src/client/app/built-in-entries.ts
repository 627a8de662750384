import type { MenuEntry } from '@/client/runtime/manifest';
import type { SitePart } from '@/shared/support/site-part';
import { ASSEMBLY } from './features';

export type BuiltInEntry = MenuEntry & Pick<SitePart, 'leftOut' | 'proviso'> & { id: string };

/** All that the features' `useMenu` hooks can give under an id. Players' browsers have no use for this list. */
const HOOKED = Object.values(
  import.meta.glob<readonly MenuEntry[]>('../features/*/hooked-entries.ts', {
    eager: true,
    import: 'HOOKED_ENTRIES',
  }),
).flat();

/** The entries that `layout.json` can name. */
export const BUILT_IN_ENTRIES = [...ASSEMBLY.features.flatMap(({ menu = [] }) => menu), ...HOOKED]
  .filter((entry): entry is BuiltInEntry => entry.id !== undefined)
  .sort((a, b) => a.order - b.order);
