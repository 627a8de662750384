import type { Game } from '../../../shared/api/games';
import type { CallContext, ServerFeature } from '../../platform/http/feature';
import { type Feed, readFeed } from '../../providers/feed/feed';
import { catalogueOf } from '../games/queries';
import { lotteryHandlers } from './lotteries';

/** The feed's tables that are games of this brand. */
async function tablesOf(context: CallContext): Promise<(Feed<'live'>['tables'][number] & { game: Game })[]> {
  const { byCode } = await catalogueOf(context);
  const { tables = [] } = (await readFeed(context, 'live')) ?? {};
  return tables.flatMap((table) => {
    const game = byCode(table.gameCode);
    return game ? { ...table, game, open: table.open && !game.maintenance } : [];
  });
}

export const feedsFeature: ServerFeature = {
  handlers: {
    ...lotteryHandlers,
    liveRooms: async (_input, context) =>
      (await tablesOf(context)).map(({ game, open, host, minBet, maxBet }) => ({
        game,
        open,
        hostName: host?.name,
        minBet,
        maxBet,
      })),
    liveHosts: async (_input, context) =>
      (await tablesOf(context)).flatMap(({ game, open, host }) =>
        host && open ? { name: host.name, imageUrl: host.imageUrl ?? game.imageUrl, game } : [],
      ),
  },
};
