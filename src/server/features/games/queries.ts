import type { Game } from '../../../shared/api/games';
import type { BrandContext } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { catalogueOf } from './brand-catalogue';

export { catalogueOf };

const SUGGESTIONS = 6;

export async function offeredGame(context: BrandContext, gameCode: string): Promise<Game> {
  const game = (await catalogueOf(context)).byCode(gameCode);
  if (!game) throw new Refusal(404, 'game_not_found');
  return game;
}

/** Open games to play instead: its vendor's of its type first, then the rest of that type, then the hot ones. */
export async function gamesLike(
  context: BrandContext,
  { gameCode, gameType, vassalage }: Game,
): Promise<Game[]> {
  const { games, hot } = await catalogueOf(context);
  const ofType = games.filter((game) => game.gameType === gameType);
  const others = new Map<string, Game>();
  for (const game of [...ofType.filter((each) => each.vassalage === vassalage), ...ofType, ...hot]) {
    if (others.size < SUGGESTIONS && !game.maintenance && game.gameCode !== gameCode)
      others.set(game.gameCode, game);
  }
  return [...others.values()];
}
