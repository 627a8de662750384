import type { BrandContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { catalogueOf } from './brand-catalogue';
import { blockedCountriesOf } from './sources';

export { catalogueOf };

const SUGGESTIONS = 6;

export async function offeredGame(context: BrandContext, gameCode: string): Promise<Game> {
  const game = (await catalogueOf(context)).byCode(gameCode);
  if (!game) throw new Refusal(404, 'game_not_found');
  return game;
}

/** Resolves to a test of whether a game may be played from a country. An unknown country counts as blocked, except at a play-money tenant with no source of countries. */
export async function countryFilterFor(
  context: BrandContext,
  country: string | undefined,
): Promise<(gameCode: string) => boolean> {
  const { settings, operations } = context.tenant;
  const hasSource = operations.regions?.countryHeader ?? operations.regions?.mmdbFile;
  if (!settings.live && !hasSource) return () => true;
  const blockedByGame = await blockedCountriesOf(context);
  if (!blockedByGame) throw new Refusal(502, 'provider_unavailable');
  return (gameCode) => {
    const blocked = blockedByGame.get(gameCode) ?? [];
    return country === undefined ? blocked.length === 0 : !blocked.includes(country);
  };
}

/** Games to suggest in its place: those of the same vendor and type first, then the rest of that type, then the hot ones. */
export async function similarGames(
  context: BrandContext,
  { gameCode, gameType, vassalage }: Game,
  isOpen: (gameCode: string) => boolean = () => true,
): Promise<Game[]> {
  const { games, hot } = await catalogueOf(context);
  const ofType = games.filter((game) => game.gameType === gameType);
  const others = new Map<string, Game>();
  for (const game of [...ofType.filter((each) => each.vassalage === vassalage), ...ofType, ...hot]) {
    if (others.size < SUGGESTIONS && !game.maintenance && game.gameCode !== gameCode && isOpen(game.gameCode))
      others.set(game.gameCode, game);
  }
  return [...others.values()];
}
