// Accounts, bets and the wallet import this file, so nothing that it names may import them.
export { consultRegister, vetNewcomer, vetSignIn } from './admission';
export { barrierTo, hasDuty } from './barriers';
export { Barred, guardAct, guardDeposit, mayStillDeposit, OutOfTime } from './guard';
export { isNewlyRestrictedSql, takesMarketingSql } from './restriction';
export {
  changeSafeguards,
  forgetRegisterAnswer,
  hurryRecall,
  notePerson,
  setFirstLimits,
} from './safeguards';
export { notePastPlay, realityCheckAtMs, unrecordedMinutes } from './sittings';
export { isRestricted, readStanding, readStandings, type Standing } from './standing';
export { roomLeft, roomsOnArrival, usedOf } from './usage';
export { withdrawOnlyMinor } from './withdraw-only';
