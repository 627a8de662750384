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
