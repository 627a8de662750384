import { missingPayoutSetup } from '@/server/features/wallet/public';
import type { BrandContext } from '@/server/platform/context';
import { IDENTITY_FACTS, LIMIT_REACHED_FACTS } from '@/shared/features/protection/barriers';
import type { Limit } from '@/shared/features/protection/endpoints/member';
import { factsThatHold, type MemberFact } from '@/shared/tenant/member-facts';
import { barrierFactsOf } from './barriers';
import type { ProtectionState } from './state';

/** The limits that a caller is shown. */
export interface ShownLimits {
  limits: Limit[];
  /** False if the person has another account whose limits and figures the caller may not see. */
  coverAllAccounts: boolean;
}

/** The facts behind barriers. They cost queries, so they are not among the session's facts, which every call reads. */
export async function protectionFactsOf(
  context: BrandContext,
  state: ProtectionState,
  { limits, coverAllAccounts }: ShownLimits,
): Promise<MemberFact[]> {
  const { memberId, identity, marketing } = state;
  const reached = limits.filter(({ left }) => Number(left) === 0).map(({ kind }) => kind);
  const known = coverAllAccounts ? { timeLimitReached: reached.includes('time') } : {};
  const holding = [
    ...(await barrierFactsOf(context, state, known)),
    ...reached.flatMap((kind) => (kind === 'time' ? [] : LIMIT_REACHED_FACTS[kind])),
  ];
  return factsThatHold({
    ...(await missingPayoutSetup(context, memberId)),
    ...Object.fromEntries(holding.map((fact) => [fact, true])),
    ...(identity !== 'verified' && { [IDENTITY_FACTS[identity]]: true }),
    noMarketing: !marketing,
  });
}
