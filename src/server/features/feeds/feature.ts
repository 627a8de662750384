import type { Game } from '../../../shared/api/games';
import { type CallContext, callerId, type ServerFeature } from '../../platform/http/feature';
import { type Feed, readFeed } from '../../providers/feed/feed';
import { catalogueOf } from '../games/queries';
import { lotteryHandlers } from './lotteries';
import { maskedName } from '../../../shared/accounts/masked-name';
import { Refusal } from '../../platform/http/refusal';
import { countAttempt } from '../../platform/rate-limits';
import { askProvider } from '../../providers/brand-providers';
import { launchChat } from '../../providers/feed/chat';
import { memberById } from '../accounts/queries';

const CHATS = { name: 'chats', max: 60, windowMinutes: 10 };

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
    async launchChat({ gameCode }, context) {
      const table = (await tablesOf(context)).find(({ game }) => game.gameCode === gameCode);
      if (!table?.open || !table.host) throw new Refusal(404, 'host_away');
      const { id: user, account, profile } = await memberById(context, callerId(context));
      await countAttempt(context, CHATS, user);
      // Others in the room see it, and an account's name can be a phone number.
      const request = {
        gameCode,
        user,
        nickname: profile.nickname ?? maskedName(account),
        lang: context.language,
      };
      return {
        url: await askProvider(context, launchChat(context, request), () => new Refusal(404, 'host_away')),
      };
    },
    liveHosts: async (_input, context) =>
      (await tablesOf(context)).flatMap(({ game, open, host }) =>
        host && open ? { name: host.name, imageUrl: host.imageUrl ?? game.imageUrl, game } : [],
      ),
  },
};
