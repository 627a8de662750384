export const REDEMPTION_STATUSES = ['process', 'approved', 'rejected'] as const;

export const MAX_QUANTITY = 99;
