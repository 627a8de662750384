import type { GameType, SubType } from '@/shared/game-types';
import { foldForSearch } from '@/shared/name-search';
import { fieldsOf } from '../call-service';
import { ProviderError } from '../contracts';
import { callAggregator, type Connection } from './connection';
import type { ListedGame } from './contract';

const NEW_FOR_MS = 60 * 86_400_000;

/** The aggregator's categories are free text. The first that matches decides, and the rest are slots. */
const CATEGORY_WORDS: readonly [RegExp, GameType, SubType?][] = [
  [/cock ?fight/, 'COCKFIGHT'],
  [/\be ?sport/, 'ESPORTS'],
  [/sport/, 'SPORTS'],
  [/\blive\b|game show/, 'LIVE'],
  [/fish|shoot/, 'FISH'],
  [/keno|instant lott/, 'ELOTT'],
  [/lott/, 'LOTT'],
  [/bingo/, 'RNG', 'BG'],
  [/scratch/, 'RNG', 'SC'],
  [/video poker/, 'RNG', 'VP'],
  [/poker|multiplayer/, 'PVP'],
  [/jackpot/, 'RNG', 'JP'],
  [/table|blackjack|roulette|baccarat|sic ?bo|dice/, 'RNG', 'TG'],
  [/arcade|crash|casual|plinko|mines/, 'RNG', 'AC'],
];

/** A part of a country, such as "US-NJ", stands for all of it, since a visitor's place is known no more closely. */
function readCountries(listed: unknown): string[] {
  const codes = Array.isArray(listed)
    ? listed.map((code) => String(code).trim().slice(0, 2).toUpperCase())
    : [];
  return [...new Set(codes)].sort();
}

function readGame(listed: unknown, nowMs: number): ListedGame[] {
  const { enabled, demo_game_support, ...fields } = fieldsOf(listed);
  const text = (key: string): string => (typeof fields[key] === 'string' ? fields[key].trim() : '');
  const [gameCode, name, vendorName, image] = [
    text('game_code'),
    text('name'),
    text('product'),
    text('url_thumb'),
  ];
  if (enabled === false || !gameCode || !name || !vendorName) return [];
  const category = foldForSearch(text('category'));
  const [, gameType = 'RNG', subType] = CATEGORY_WORDS.find(([words]) => words.test(category)) ?? [];
  const vassalage = foldForSearch(vendorName).toUpperCase().replace(/\W+/g, '_').slice(0, 40);
  return [
    {
      gameCode,
      name,
      vassalage,
      vendorName,
      gameType,
      subType,
      image: image.startsWith('https://') ? image : undefined,
      new: nowMs - Date.parse(text('release_date')) < NEW_FOR_MS,
      demo: demo_game_support !== false,
      blockedCountries: readCountries(fields.blocked_countries),
    },
  ];
}

export async function listGames(connection: Connection): Promise<ListedGame[]> {
  const listed = Object.values(await callAggregator(connection, '/game/list', {}));
  const rows = listed.flatMap((game) => readGame(game, connection.context.nowMs));
  // More likely a fault than the truth, and it would empty the lobby.
  if (rows.length === 0) throw new ProviderError('unavailable', 'The game aggregator listed no games');
  return [...new Map(rows.map((row) => [row.gameCode, row])).values()];
}
