import type { MotifName } from '@/shared/art/motif-names';
import { GAME_TYPES, type GameType } from '@/shared/game-types';
import type { Gate } from '@/shared/tenant/gate';

export const GAME_FILTERS = ['all', 'new', 'hot', 'favourites', 'recent'] as const;

/** A category is a game type, or one of two selections across the catalogue. */
export const GAME_CATEGORIES = ['HOT', 'INHOUSE', ...GAME_TYPES] as const;

export type GameCategory = (typeof GAME_CATEGORIES)[number];

interface CategoryFacts {
  path: string;
  gate: Gate;
  motif: MotifName;
  hue: number;
}

export const LOBBY_GATE: Gate = { flags: ['GAMELO3'] };

function offered(type: GameType): Gate {
  return { ...LOBBY_GATE, settings: { [`offers${type}`]: true } };
}

export const CATEGORIES: Readonly<Record<GameCategory, CategoryFacts>> = {
  HOT: { path: '/hot', gate: LOBBY_GATE, motif: 'star', hue: 30 },
  INHOUSE: { path: '/inHouse', gate: LOBBY_GATE, motif: 'rocket', hue: 280 },
  RNG: { path: '/rng', gate: offered('RNG'), motif: 'reels', hue: 320 },
  LIVE: { path: '/live', gate: offered('LIVE'), motif: 'cards', hue: 15 },
  SPORTS: { path: '/sports', gate: offered('SPORTS'), motif: 'football', hue: 150 },
  FISH: { path: '/fish', gate: offered('FISH'), motif: 'fish', hue: 230 },
  PVP: { path: '/pvp', gate: offered('PVP'), motif: 'chips', hue: 180 },
  ESPORTS: { path: '/esports', gate: offered('ESPORTS'), motif: 'gamepad', hue: 295 },
  LOTT: { path: '/lott', gate: offered('LOTT'), motif: 'balls', hue: 255 },
  ELOTT: { path: '/elott', gate: offered('ELOTT'), motif: 'clover', hue: 200 },
  COCKFIGHT: {
    path: '/cockfight',
    gate: { ...offered('COCKFIGHT'), permits: ['cockfight'] },
    motif: 'rooster',
    hue: 45,
  },
};

export const IN_HOUSE_VENDOR = 'BGS';

export function isGameCategory(code: string): code is GameCategory {
  return Object.hasOwn(CATEGORIES, code);
}

const LOTTERY_PAGES: Readonly<Record<string, string>> = {
  TCG_LOTTO_VN: '/vnLottery',
  TCG_SEA: '/seaLottery',
};

export function lotteryPageOf(vassalage: string): string {
  return LOTTERY_PAGES[vassalage] ?? '/lottery';
}

/** Where a category's menu entry may lead, best first. A lottery category goes by its first vendor. */
export function categoryDestinations(category: GameCategory, firstVendor: string): string[] {
  const { path } = CATEGORIES[category];
  const isLottery = category === 'LOTT' || category === 'ELOTT';
  return isLottery ? [lotteryPageOf(firstVendor), path] : [path];
}

/** A category's page, narrowed to a tag if one is given. */
export function categoryLink(category: GameCategory, tag?: string): string {
  return CATEGORIES[category].path + (tag ? `?tag=${encodeURIComponent(tag)}` : '');
}
