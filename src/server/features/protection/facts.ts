import { payingFactsOf } from '@/server/features/wallet/public';
import type { BrandContext } from '@/server/platform/context';
import { IDENTITY_FACTS, LIMIT_REACHED_FACTS } from '@/shared/features/protection/barriers';
import type { Limit } from '@/shared/features/protection/endpoints/member';
import { factsThatHold, type MemberFact } from '@/shared/tenant/member-facts';
import { barrierFactsOf } from './barriers';
import type { ProtectionState } from './state';

/** The facts behind barriers. They are left out of a session's own, which every call reads. */
export async function protectionFactsOf(
  context: BrandContext,
  state: ProtectionState,
  limits: readonly Limit[],
): Promise<MemberFact[]> {
  const { memberId, identity, marketing } = state;
  const reached = limits.flatMap(({ kind, left }) =>
    kind !== 'time' && Number(left) === 0 ? LIMIT_REACHED_FACTS[kind] : [],
  );
  const holding = [...(await barrierFactsOf(context, state)), ...reached];
  return factsThatHold({
    ...(await payingFactsOf(context, memberId)),
    ...Object.fromEntries(holding.map((fact) => [fact, true])),
    ...(identity !== 'verified' && { [IDENTITY_FACTS[identity]]: true }),
    noMarketing: !marketing,
  });
}
