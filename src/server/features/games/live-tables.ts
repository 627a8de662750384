import { memberById } from '@/server/features/accounts/public';
import { type CallContext, callerId } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { countAttempt } from '@/server/platform/rate-limits';
import { askProvider, requiredProvider } from '@/server/providers/brand-providers';
import type { Feed } from '@/server/providers/feed/contract';
import { readFeed } from '@/server/providers/feed/feed';
import { maskedName } from '@/shared/features/accounts/masked-name';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { catalogueOf } from './public';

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

export const liveTableHandlers = {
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
      url: await askProvider(
        context,
        requiredProvider(context, 'feed').launchChat(request),
        () => new Refusal(404, 'host_away'),
      ),
    };
  },
  liveHosts: async (_input, context) =>
    (await tablesOf(context)).flatMap(({ game, open, host }) =>
      host && open ? { name: host.name, imageUrl: host.imageUrl ?? game.imageUrl, game } : [],
    ),
} satisfies Partial<Handlers>;
