import { factsThatHold, type MemberFact } from '../../../shared/accounts/member-facts';
import type { Limit } from '../../../shared/api/protection';
import { IDENTITY_FACTS, USED_UP_FACTS } from '../../../shared/protection/barriers';
import { barrierFactsOf } from '../../ledger/protection/barriers';
import type { Standing } from '../../ledger/protection/standing';
import type { BrandContext } from '../../platform/http/feature';
import { payingFactsOf } from '../wallet/queries';

/** The facts behind barriers. They are left out of a session's own, which every call reads. */
export async function protectionFactsOf(
  context: BrandContext,
  standing: Standing,
  limits: readonly Limit[],
): Promise<MemberFact[]> {
  const { memberId, identity, marketing } = standing;
  const usedUp = limits.flatMap(({ kind, left }) =>
    kind !== 'time' && Number(left) === 0 ? USED_UP_FACTS[kind] : [],
  );
  const holding = [...(await barrierFactsOf(context, standing)), ...usedUp];
  return factsThatHold({
    ...(await payingFactsOf(context, memberId)),
    ...Object.fromEntries(holding.map((fact) => [fact, true])),
    ...(identity !== 'verified' && { [IDENTITY_FACTS[identity]]: true }),
    noMarketing: !marketing,
  });
}
