import type { ServerFeature } from '@/server/platform/http/feature';
import { favouriteHandlers } from './favourites';
import { liveTableHandlers } from './live-tables';
import { lobbyHandlers } from './lobby';
import { refreshGameLists } from './sources';

export const gamesFeature: ServerFeature = {
  handlers: { ...lobbyHandlers, ...favouriteHandlers, ...liveTableHandlers },
  jobs: [refreshGameLists],
};
