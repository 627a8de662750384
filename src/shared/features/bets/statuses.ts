export const BET_STATUSES = ['open', 'settled', 'rolledBack'] as const;
