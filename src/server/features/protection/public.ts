// Accounts, bets and the wallet import this file, so no file named here may import them.
export { jurisdictionRequires } from './barriers';
export { guardAction, guardDeposit, mayStillDeposit, ProtectionRefusal, TimeLimitRefusal } from './guard';
export { mustStopPlay } from './must-stop-play';
export { realityCheckAtMs, recordPastPlay } from './play-sessions';
export {
  checkGameWalletsSoon,
  forgetRegisterAnswer,
  setFirstLimits,
  syncIdentityHashes,
  updateProtectionRecord,
} from './records';
export { isNewlyRestrictedSql, takesMarketingSql } from './restriction';
export { consultRegister, screenRegistration, screenSignIn } from './screening';
export { isRestricted, type ProtectionState, readProtectionState, readProtectionStates } from './state';
export { depositAllowances } from './usage';
export { withdrawOnlyMinor } from './withdraw-only';
