// Accounts, bets and the wallet import this file, so nothing that it names may import them.
export { consultRegister, screenRegistration, screenSignIn } from './screening';
export { barrierTo, jurisdictionRequires } from './barriers';
export { ProtectionRefusal, guardAction, guardDeposit, mayStillDeposit, TimeLimitRefusal } from './guard';
export { isNewlyRestrictedSql, takesMarketingSql } from './restriction';
export {
  updateProtectionRecord,
  forgetRegisterAnswer,
  checkGameWalletsSoon,
  syncIdentityHashes,
  setFirstLimits,
} from './records';
export { recordPastPlay, realityCheckAtMs, unrecordedMinutes } from './play-sessions';
export { isRestricted, readProtectionState, readProtectionStates, type ProtectionState } from './state';
export { remainingAllowance, depositAllowances, limitUsage } from './usage';
export { withdrawOnlyMinor } from './withdraw-only';
