import type { ServerFeature } from '../../platform/http/feature';
import { favouriteHandlers } from './favourites';
import { lobbyHandlers } from './lobby';
import { refreshGameLists } from './sources';

export const gamesFeature: ServerFeature = {
  handlers: { ...lobbyHandlers, ...favouriteHandlers },
  jobs: [refreshGameLists],
};
