/** Every way in which what a brand owes its members can change, with its name in the back office. The keys are stored. */
export const MOVEMENT_TITLES = {
  deposits: 'Deposits',
  payouts: 'Withdrawals sent',
  withdrawalFees: 'Withdrawal fees',
  refunds: 'Refunds',
  otherFees: 'Deposit and transfer fees',
  stakes: 'Stakes',
  wins: 'Wins',
  bonuses: 'Bonuses and rewards',
  commission: 'Commission',
  adjustments: 'Adjustments',
  overdrafts: 'Wallets below zero',
  unreportedWins: 'Wins that vendors have yet to report',
} as const;

type Movement = keyof typeof MOVEMENT_TITLES;

export const MOVEMENTS = Object.keys(MOVEMENT_TITLES) as Movement[];

/** Where the money that is owed can be. */
export const OWED_PARTS = ['wallets', 'gameWallets', 'openBets'] as const;

/** What the report keeps for each day. The names are stored. */
export type ReportFigure =
  | Movement
  | (typeof OWED_PARTS)[number]
  | 'betCount'
  | 'depositCount'
  | 'withdrawalCount';
