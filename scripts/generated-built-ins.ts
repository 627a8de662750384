import { BUILT_IN_ENTRIES } from '@/client/app/built-in-entries';
import { ASSEMBLY } from '@/client/app/features';
import { menuPart, nameOfEntry } from '@/client/app/list-site-parts';
import type { BUILT_INS } from '@/shared/site/built-ins';
import { englishSource } from '@/shared/wording/english';

/** The pages that a link can lead to, and the menus' entries, for the Studio. */
export function builtIns(): typeof BUILT_INS {
  return {
    pages: ASSEMBLY.routes
      .filter(
        ({ path, framed, unlisted }) => !framed && (!unlisted || ['/login', '/register'].includes(path)),
      )
      .map(({ path, title, gate }) => ({
        path,
        title: (title && englishSource(title)) ?? 'Home',
        wording: title,
        gate,
      })),
    routes: ASSEMBLY.routes.map(({ path, aliases }) => ({ path, aliases })),
    blockGates: Object.fromEntries(Object.entries(ASSEMBLY.blocks).map(([type, { gate }]) => [type, gate])),
    entries: BUILT_IN_ENTRIES.map((entry) => ({
      id: entry.id,
      name: nameOfEntry(entry),
      wording: typeof entry.label === 'string' ? entry.label : undefined,
      menus: [...entry.menus],
      link: 'link' in entry.target && entry.target.link.startsWith('/') ? entry.target.link : undefined,
      // As if in the top menu, which adds no gate of its own.
      gates: [...menuPart({ ...entry, menus: ['top'] }).gates],
    })),
  };
}
