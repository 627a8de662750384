import type { ProtectionCheck } from '@/shared/money/checks';
import type { Purpose } from '@/shared/money/purposes';

/** A new purpose does not compile until it is given its check. */
export const CHECK_OF: Record<Purpose, ProtectionCheck> = {
  deposit: 'arrival',
  depositFee: 'arrival',
  withdrawalHold: 'withdrawal',
  withdrawalRelease: 'withdrawal',
  withdrawalPayout: 'withdrawal',
  withdrawalRefund: 'withdrawal',
  transfer: 'transfer',
  stake: 'stake',
  gameWalletHold: 'stake',
  win: 'owed',
  betRollback: 'owed',
  gameWalletRelease: 'owed',
  gameWalletIn: 'owed',
  gameWalletOut: 'owed',
  dividend: 'owed',
  dailyWage: 'owed',
  hourlySalary: 'owed',
  realTimeSalary: 'owed',
  bonus: 'bonus',
  rebate: 'bonus',
  redemption: 'bonus',
  pointsConversion: 'bonus',
  adjustment: 'owed',
  openingBalance: 'owed',
};
