import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_API } from '@/shared/api/office-parts';
import { ENDPOINTS } from '@/shared/app/definitions';
import { listSiteParts, type PlayerCalls } from './list-site-parts';

/** The endpoint table without its schemas and the back office's calls. */
export const PLAYER_CALLS: PlayerCalls = Object.fromEntries(
  Object.entries<Endpoint>(ENDPOINTS)
    .filter(([, { path }]) => !path.startsWith(OFFICE_API))
    .map(([name, { method, path, gate, alwaysAnswers, duringForcedChange }]) => [
      name,
      { method, path, gate, alwaysAnswers, duringForcedChange },
    ]),
);

/** For commands and scripts. Browser code must not import this file, which loads every feature's definition. */
export const SITE_PARTS = listSiteParts(PLAYER_CALLS);
