export const CONTRACT_STATUSES = [
  'offered',
  'rejected',
  'withdrawn',
  'active',
  'endRequested',
  'replaced',
  'ended',
] as const;

export type ContractStatus = (typeof CONTRACT_STATUSES)[number];

/** The actions that the agent or their upline can take. */
export const CONTRACT_MOVES = ['accept', 'reject', 'withdraw', 'requestEnd'] as const;

export type ContractMove = (typeof CONTRACT_MOVES)[number];

/** The lines of a contract's history. */
export const CONTRACT_HISTORY_EVENTS = [
  ...CONTRACT_STATUSES,
  'given',
  'endRejected',
  'endWithdrawn',
] as const;

export type ContractHistoryEvent = (typeof CONTRACT_HISTORY_EVENTS)[number];

/** Who made a change. `holder` is the agent who is paid, and `rules` means that another contract's change caused it. */
export const PARTIES = ['upline', 'holder', 'staff', 'rules'] as const;

export type Party = (typeof PARTIES)[number];

export const HELD_STATUSES = ['active', 'endRequested'] as const satisfies ContractStatus[];

export const OPEN_STATUSES = ['offered', ...HELD_STATUSES] as const satisfies ContractStatus[];

export function awaitsHolder(status: ContractStatus): boolean {
  return status === 'offered' || status === 'endRequested';
}

export function isHeld(status: ContractStatus): boolean {
  return status === 'active' || status === 'endRequested';
}
