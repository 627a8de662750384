import { randomInt } from 'node:crypto';
import { memberById } from '@/server/features/accounts/public';
import { similarGames, offeredGame, countryFilterFor } from '@/server/features/games/public';
import { consultRegister, guardAction } from '@/server/features/protection/public';
import type { CallContext } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { countAttempt, type Limit, networkOf } from '@/server/platform/rate-limits';
import type { Launch } from '@/server/providers/aggregator/contract';
import { aggregatorFor, askProvider } from '@/server/providers/brand-providers';
import { CATEGORIES } from '@/shared/features/games/categories';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { scheduleBetFetch } from './fetch-bets';
import { openGameSession } from './game-sessions';
import { openWallet } from './transfers';

const LAUNCHES: Limit = { name: 'launches', max: 300, windowMinutes: 10 };

async function openGame(context: CallContext, gameCode: string): Promise<Game> {
  const game = await offeredGame(context, gameCode);
  const isOpenHere = await countryFilterFor(context, context.country);
  const instead = async (): Promise<{ suggestions: Game[] }> => ({
    suggestions: await similarGames(context, game, isOpenHere),
  });
  if (!isOpenHere(gameCode)) throw new Refusal(403, 'game_region_blocked', undefined, await instead());
  if (game.maintenance) throw new Refusal(409, 'game_maintenance', undefined, await instead());
  await countAttempt(context, LAUNCHES, context.caller?.memberId ?? networkOf(context.ip));
  return game;
}

async function addressOf(
  context: CallContext,
  { gameCode, gameType }: Game,
  player?: Launch['player'],
): Promise<{ url: string }> {
  const { tenant, language, country, browser } = context;
  const lobbyUrl = visitedOrigin(context) + CATEGORIES[gameType].path;
  const launch = {
    gameCode,
    player,
    language,
    country,
    isMobile: browser.userAgent.includes('Mobi'),
    lobbyUrl,
  };
  const url = await askProvider(
    context,
    aggregatorFor(context).gameUrl(launch),
    () => new Refusal(404, 'game_not_found'),
  );
  const cdns = tenant.identity.launchGameCDNs ?? [];
  const cdn = cdns[randomInt(cdns.length || 1)]?.replace(/\/$/, '');
  return { url: cdn ? cdn + url.pathname + url.search + url.hash : url.href };
}

async function launchGame(
  { gameCode }: { gameCode: string },
  context: CallContext,
): Promise<{ url: string }> {
  const { caller, tenant } = context;
  if (!caller) throw new Refusal(401, 'not_signed_in');
  const game = await openGame(context, gameCode);
  await consultRegister(context, await memberById(context, caller.memberId));
  await guardAction(context, caller.memberId, 'launch');
  // Stored before the vendor is called, since a vendor may ask for the balance before it answers.
  const token = await openGameSession(context, caller, gameCode);
  if (tenant.settings.walletType === 'transfer') {
    await scheduleBetFetch(context, caller.memberId);
    await openWallet(context, { memberId: caller.memberId, product: game.vendorName });
  }
  return addressOf(context, game, { id: caller.memberId, token });
}

export const launchHandlers = {
  launchGame,
  launchByRelay: launchGame,
  async launchDemo({ gameCode }, context) {
    const game = await openGame(context, gameCode);
    if (!game.demo) throw new Refusal(409, 'game_has_no_demo');
    if (context.caller) await guardAction(context, context.caller.memberId, 'demo');
    return addressOf(context, game);
  },
} satisfies Partial<Handlers>;
