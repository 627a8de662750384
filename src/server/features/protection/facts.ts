import { factsThatHold, type MemberFact } from '../../../shared/accounts/member-facts';
import { IDENTITY_FACTS } from '../../../shared/protection/barriers';
import { barrierFactsOf } from '../../ledger/protection/barriers';
import type { Standing } from '../../ledger/protection/standing';
import type { BrandContext } from '../../platform/http/feature';
import { payingFactsOf } from '../wallet/queries';

/** The facts behind barriers. They are left out of a session's own, which every call reads. */
export async function protectionFactsOf(context: BrandContext, standing: Standing): Promise<MemberFact[]> {
  const { memberId, identity, marketing } = standing;
  return factsThatHold({
    ...(await payingFactsOf(context, memberId)),
    ...Object.fromEntries((await barrierFactsOf(context, standing)).map((fact) => [fact, true])),
    ...(identity !== 'verified' && { [IDENTITY_FACTS[identity]]: true }),
    noMarketing: !marketing,
  });
}
