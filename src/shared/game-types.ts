/** Bets, activity and reports are stored by these. */
export const GAME_TYPES = [
  'RNG',
  'LIVE',
  'SPORTS',
  'FISH',
  'PVP',
  'ESPORTS',
  'LOTT',
  'ELOTT',
  'COCKFIGHT',
] as const;

export type GameType = (typeof GAME_TYPES)[number];

/** Scratch cards, video poker, jackpots, table games, arcade games and bingo. */
export const SUB_TYPES = ['SC', 'VP', 'JP', 'TG', 'AC', 'BG'] as const;

export type SubType = (typeof SUB_TYPES)[number];

export const PRIZE_MODES = ['LOTT', 'ZY', 'ELOTT', 'SEA'] as const;

export type PrizeMode = (typeof PRIZE_MODES)[number];

/** For the Studio, whose words are English. Players read these in the wording. */
export const GAME_TYPE_LABELS = {
  RNG: 'Slots',
  LIVE: 'Live casino',
  SPORTS: 'Sports',
  FISH: 'Fishing',
  PVP: 'Card room',
  ESPORTS: 'Esports',
  LOTT: 'Lottery',
  ELOTT: 'Quick draws',
  COCKFIGHT: 'Cockfight',
} satisfies Record<GameType, string>;
