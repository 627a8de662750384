/** What a member's history can be filtered by. */
export const ENTRY_KINDS = [
  'deposit',
  'withdrawal',
  'game',
  'transfer',
  'commission',
  'reward',
  'fee',
  'adjustment',
] as const;

/** What an agent sees of their team's. */
export const TEAM_ENTRY_KINDS = ['deposit', 'withdrawal', 'transfer', 'commission'] as const;

export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Why money moves, and the kind that it is listed under. Every posting declares one. The names are stored. */
export const PURPOSES = {
  deposit: 'deposit',
  depositFee: 'fee',
  withdrawalHold: 'withdrawal',
  withdrawalRelease: 'withdrawal',
  withdrawalPayout: 'withdrawal',
  withdrawalRefund: 'withdrawal',
  transfer: 'transfer',
  stake: 'game',
  win: 'game',
  betRollback: 'game',
  gameWalletHold: 'game',
  gameWalletRelease: 'game',
  gameWalletIn: 'game',
  gameWalletOut: 'game',
  dividend: 'commission',
  dailyWage: 'commission',
  hourlySalary: 'commission',
  realTimeSalary: 'commission',
  bonus: 'reward',
  rebate: 'reward',
  redemption: 'reward',
  pointsConversion: 'reward',
  adjustment: 'adjustment',
  openingBalance: 'adjustment',
} as const satisfies Record<string, EntryKind>;

export type Purpose = keyof typeof PURPOSES;

export const PURPOSE_NAMES = Object.keys(PURPOSES) as Purpose[];
