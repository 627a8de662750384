export const OPEN_STATUSES = ['requested', 'awaitingReceipt', 'paused', 'disputed'] as const;

export const WITHDRAWAL_STATUSES = [
  ...OPEN_STATUSES,
  'rejected',
  'received',
  'timedOut',
  'refunded',
  'forced',
] as const;

export type WithdrawalStatus = (typeof WITHDRAWAL_STATUSES)[number];
