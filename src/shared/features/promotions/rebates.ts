import type { GameCategory } from '@/shared/features/games/categories';

/** The rebate on valid bets, in percent. A type that is not listed has none. */
export const REBATE_PERCENT: Readonly<Partial<Record<GameCategory, string>>> = {
  LOTT: '1',
  ELOTT: '1',
  FISH: '1',
  RNG: '1.2',
  LIVE: '0.8',
  SPORTS: '1',
  ESPORTS: '1',
};
