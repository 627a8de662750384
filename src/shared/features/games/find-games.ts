import { nameSearch } from '@/shared/name-search';
import { type GameCategory, IN_HOUSE_VENDOR } from './categories';
import type { Game, GameListQuery, GamePage } from './endpoints/lobby';
import { normaliseTag } from './tags';

export const DEFAULT_PAGE_SIZE = 36;

/** A list of games, with look-up by code and search by name. */
export interface GameIndex {
  games: readonly Game[];
  byCode: (gameCode: string) => Game | undefined;
  search: (text: string) => readonly Game[];
}

/** Each index is made when it is first needed, so a landing page waits for neither. */
export function indexGames(games: readonly Game[]): GameIndex {
  let codes: Map<string, Game> | undefined;
  let search: GameIndex['search'] | undefined;
  return {
    games,
    byCode: (gameCode) => (codes ??= new Map(games.map((game) => [game.gameCode, game]))).get(gameCode),
    search: (text) => (search ??= nameSearch(games))(text),
  };
}

export function isInCategory(
  game: Pick<Game, 'hot' | 'vassalage' | 'gameType'>,
  category: GameCategory,
): boolean {
  if (category === 'HOT') return game.hot;
  if (category === 'INHOUSE') return game.vassalage === IN_HOUSE_VENDOR;
  return game.gameType === category;
}

/** The games of `codes` that the index has, in that order. */
export function pickGames(index: GameIndex, codes: readonly string[]): GameIndex {
  return indexGames([...new Set(codes)].flatMap((code) => index.byCode(code) ?? []));
}

/** For "favourites" and "recent", the caller passes an index of only those games. */
export function matchingGames(all: GameIndex, query: GameListQuery): readonly Game[] {
  const { gameType, subType, filter, search, gameCodes } = query;
  const index = gameCodes ? pickGames(all, gameCodes) : all;
  const tag = query.tag && normaliseTag(query.tag);
  const vendor = query.vassalage?.toUpperCase();
  return (search ? index.search(search) : index.games).filter(
    (game) =>
      (!gameType || isInCategory(game, gameType)) &&
      (!vendor || game.vassalage === vendor) &&
      (!subType || game.subType === subType) &&
      (tag === undefined || game.tags?.includes(tag)) &&
      (filter !== 'hot' || game.hot) &&
      (filter !== 'new' || game.isNew),
  );
}

/** With a `start`, the list begins there and wraps round. */
export function pageOf(games: readonly Game[], query: GameListQuery, start = 0): GamePage {
  const { pageNum = 1, pageSize = DEFAULT_PAGE_SIZE } = query;
  const [total, first] = [games.length, (pageNum - 1) * pageSize];
  const content = games
    .slice(first, first + pageSize)
    .map((game, index) => games[(start + first + index) % total] ?? game);
  return { content, pageNum, totalPages: Math.ceil(total / pageSize), total };
}
