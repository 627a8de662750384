import { memberLabels } from '@/server/features/accounts/public';
import type { CallContext } from '@/server/platform/context';
import { paged } from '@/server/platform/http/paging';
import type { Input, Output } from '@/shared/api/endpoints';
import { rateAt, rateText, tierAbove } from '@/shared/features/agents/tiers';
import { contractsWhere, IS_HELD } from './store';

/** Lists contracts that pay more than their upline's. No call can create one, but both sides agreed to any that exist, so staff review them. */
export async function contractsAboveUpline(
  paging: Input<'contractsAboveUpline'>,
  context: CallContext,
): Promise<Output<'contractsAboveUpline'>> {
  const held = await contractsWhere(context, IS_HELD);
  const tiersOf = new Map(held.map(({ memberId, kind, tiers }) => [`${memberId} ${kind}`, tiers]));
  const above = held.flatMap(({ id, version, kind, tiers, memberId, uplineId }) => {
    if (!uplineId) return [];
    const uplineTiers = tiersOf.get(`${uplineId} ${kind}`) ?? [];
    const tier = tierAbove(tiers, uplineTiers);
    return tier
      ? { id, version, kind, memberId, uplineId, tier, uplineRate: rateText(rateAt(uplineTiers, tier)) }
      : [];
  });
  const { offset, limit, ...page } = paged(paging, above.length);
  const listed = above.slice(offset, offset + limit);
  const labels = await memberLabels(
    context,
    listed.flatMap(({ memberId, uplineId }) => [memberId, uplineId]),
  );
  const named = (id: string): { id: string; account: string } => ({
    id,
    account: labels.get(id)?.account ?? '',
  });
  return {
    ...page,
    content: listed.map(({ memberId, uplineId, ...rest }) => ({
      ...rest,
      holder: named(memberId),
      upline: named(uplineId),
    })),
  };
}
