import { recentGameCodes } from '@/server/features/bets/public';
import type { CallContext } from '@/server/platform/context';
import { enforceGate } from '@/server/platform/http/dispatch';
import type { Handlers } from '@/server/platform/http/feature';
import { wordingFor } from '@/server/platform/wording';
import { CATEGORIES } from '@/shared/features/games/categories';
import type { GameListQuery, GamePage, VendorList } from '@/shared/features/games/endpoints/lobby';
import { matchingGames, pageOf, type GameIndex, pickGames } from '@/shared/features/games/find-games';
import { PLAY_GATE } from '@/shared/features/games/gates';
import { GAME_TYPES } from '@/shared/game-types';
import { seedOf } from '@/shared/seeded-random';
import { checkGate, GUEST } from '@/shared/tenant/gate';
import { matchLanguage } from '@/shared/wording/languages';
import { catalogueOf, TRADITIONAL_CHINESE } from './brand-catalogue';
import { favouriteCodes } from './favourites';
import { similarGames, offeredGame } from './public';
import { usesSandboxCatalogue } from './sources';

async function gamesFor(
  { filter, gameType, search }: GameListQuery,
  context: CallContext,
): Promise<GameIndex> {
  const catalogue = await catalogueOf(context);
  if (filter === 'favourites' || filter === 'recent') {
    enforceGate(PLAY_GATE, context);
    const codes = await (filter === 'recent' ? recentGameCodes : favouriteCodes)(context);
    return pickGames(catalogue, codes);
  }
  return !search && (filter === 'hot' || gameType === 'HOT')
    ? { ...catalogue, games: catalogue.hot }
    : catalogue;
}

/** Each brand starts at its own place in the sandbox's list, so that two lobbies do not open on the same games. */
function startOf({ search, filter, gameCodes }: GameListQuery, { tenant }: CallContext): number {
  const { vendorOrder, hotGames } = tenant.operations.catalogue ?? {};
  const hasOwnOrder =
    search || gameCodes || vendorOrder || hotGames || filter === 'favourites' || filter === 'recent';
  return usesSandboxCatalogue(tenant) && !hasOwnOrder ? seedOf(tenant.id) : 0;
}

async function listGames(query: GameListQuery, context: CallContext): Promise<GamePage> {
  if (query.gameType) enforceGate(CATEGORIES[query.gameType].gate, context);
  return pageOf(matchingGames(await gamesFor(query, context), query), query, startOf(query, context));
}

function inLanguage(
  { sortingVendor, mappingVendor }: VendorList,
  { tenant, language }: CallContext,
): VendorList {
  if (!matchLanguage(TRADITIONAL_CHINESE, [language])) return { sortingVendor, mappingVendor };
  const shown = (text: string): string =>
    text.replace(/^TCG/, tenant.operations.catalogue?.tcgShownAs ?? 'TY');
  return {
    sortingVendor: sortingVendor.map((lane) => ({
      ...lane,
      vendors: lane.vendors.map((vendor) =>
        vendor.vassalage.startsWith('TCG') ? { ...vendor, shownCode: shown(vendor.vassalage) } : vendor,
      ),
    })),
    mappingVendor: Object.fromEntries(
      Object.entries(mappingVendor).map(([code, name]) => [code, shown(name)]),
    ),
  };
}

export const lobbyHandlers = {
  vendors: async (_input, context) => inLanguage((await catalogueOf(context)).vendors, context),

  async vendorCards({ gameType: only }, context) {
    const { games, vendors } = await catalogueOf(context);
    const t = wordingFor(context.tenant, context.language);
    return vendors.sortingVendor.flatMap((lane) => {
      const gameType = GAME_TYPES.find((type) => type === lane.gameCategory && type === (only ?? type));
      if (!gameType || lane.vendors.length === 0) return [];
      const cards = lane.vendors.flatMap(({ vassalage, gameCount }) => {
        const firstGame = games.find((game) => game.vassalage === vassalage && game.gameType === gameType);
        const isGame = gameCount > 1 ? ('VASSALAGE' as const) : ('GAME' as const);
        return firstGame ? { vassalage, gameType, isGame, gameCount, firstGame } : [];
      });
      return { title: t(`category.${gameType}`), gameClassify: gameType, cards };
    });
  },

  hotGames: async ({ limit, tag }, context) =>
    (await listGames({ gameType: 'HOT', tag, pageSize: limit }, context)).content,

  async gameList(query, context) {
    const page = await listGames(query, context);
    if (!checkGate(PLAY_GATE, context.tenant, context.caller?.viewer ?? GUEST).open) return page;
    const marked = new Set(await favouriteCodes(context));
    return {
      ...page,
      content: page.content.map((game) => ({ ...game, favourite: marked.has(game.gameCode) })),
    };
  },

  async gameDetails({ gameCode }, context) {
    const game = await offeredGame(context, gameCode);
    return { game, suggestions: await similarGames(context, game) };
  },

  favouriteGames: (paging, context) => listGames({ ...paging, filter: 'favourites' }, context),

  recentGames: async (_input, context) => (await listGames({ filter: 'recent' }, context)).content,
} satisfies Partial<Handlers>;
