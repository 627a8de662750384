import { catalogueOf } from '@/server/features/games/public';
import type { CallContext } from '@/server/platform/context';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import type { ChatRequest, Feed, FeedName } from '@/server/providers/feed/contract';
import { AVATARS, avatarUrl } from '@/shared/avatars';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { SOUTH_EAST_ASIAN_VENDOR, VIETNAMESE_VENDOR } from '@/shared/features/lottery/groups';
import { sandboxKindOf } from '@/shared/features/sandbox-games/game-rules';
import { SANDBOX_CHAT_PATH } from '@/shared/features/sandbox-games/gates';
import type { PrizeMode } from '@/shared/game-types';
import { seedOf } from '@/shared/seeded-random';
import { drawAfter, pastDraw, periodMsOf } from './draws';
import { stakesOf } from './table';

const MAX_LOTTERIES = 60;
const RESULTS = 10;
const SLOW_DRAW_MS = 180_000;

/** Nobody deals at a sandbox table, and the names say so. */
const HOSTS = ['Ruby', 'Jasper', 'Pearl', 'Onyx', 'Amber', 'Flint', 'Coral', 'Slate'].map(
  (name) => `${name} Bot`,
);

function prizeModeOf({ gameType, vassalage, gameCode }: Game): PrizeMode {
  if (gameType === 'ELOTT') return 'ELOTT';
  if (vassalage === SOUTH_EAST_ASIAN_VENDOR || vassalage === VIETNAMESE_VENDOR) return 'SEA';
  return seedOf(gameCode) % 3 === 0 ? 'ZY' : 'LOTT';
}

export const SANDBOX_FEEDS: { [N in FeedName]: (context: CallContext) => Promise<Feed<N>> } = {
  async lottery(context) {
    const games = (await catalogueOf(context)).games.filter(
      ({ gameType }) => sandboxKindOf(gameType) === 'lottery',
    );
    const describe = async (game: Game, index: number): Promise<Feed<'lottery'>['lotteries'][number]> => ({
      gameCode: game.gameCode,
      // Each draws three digits, which the names of the other groups would not fit.
      gameGroupCode: periodMsOf(game) < SLOW_DRAW_MS ? 'SSC' : 'LF',
      prizeMode: prizeModeOf(game),
      popular: index % 4 === 0,
      nextDraw: drawAfter(game, context.nowMs),
      results: await Promise.all(
        Array.from({ length: RESULTS }, (_, ago) => pastDraw(context, game, ago + 1)),
      ),
    });
    // The first use makes the secret, which hundreds of draws at once would each try to do.
    if (games[0]) await pastDraw(context, games[0]);
    return { lotteries: await Promise.all(games.slice(0, MAX_LOTTERIES).map(describe)) };
  },

  async live(context) {
    const games = (await catalogueOf(context)).games.filter(({ gameType }) => gameType === 'LIVE');
    const stakes = stakesOf(context).map((stake) => majorFromSubMinor(context, stake));
    const tables = games.slice(0, HOSTS.length).map(({ gameCode }, index) => ({
      gameCode,
      open: true,
      minBet: stakes[0],
      maxBet: stakes.at(-1),
      host: { name: HOSTS[index] ?? '', imageUrl: avatarUrl(AVATARS[index % AVATARS.length] ?? 'star') },
    }));
    return { tables };
  },
};

export function sandboxChat({ lang }: ChatRequest): { url: string } {
  return { url: `${SANDBOX_CHAT_PATH}?${new URLSearchParams({ lang })}` };
}
