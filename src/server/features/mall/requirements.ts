import { and, ne } from 'drizzle-orm';
import { hasVipLevel, type PointsAccount, vipRequirement } from '@/server/features/promotions/public';
import type { CallContext } from '@/server/platform/context';
import { rowsOf, sumOf } from '@/server/platform/db/rows';
import { moneyText, parseSubMinor } from '@/server/platform/http/amounts';
import { wordingFor } from '@/server/platform/wording';
import type { MallEntry } from '@/shared/features/mall/schemas';
import { redemptions } from './tables';

/** What an item's requirements are checked against. */
interface Shopper {
  account: PointsAccount;
  /** Quantities by item id, less what staff have rejected. */
  redeemed: Map<string, number>;
}

interface Requirement {
  /** In the member's language. */
  text: string;
  isMet: (shopper: Shopper, quantity: number) => boolean;
}

export async function readShopper(context: CallContext, account: PointsAccount): Promise<Shopper> {
  const own = rowsOf(redemptions, context, { memberId: account.memberId });
  const rows = await context.db
    .select({ itemId: redemptions.itemId, quantity: sumOf(redemptions.quantity) })
    .from(redemptions)
    .where(and(own, ne(redemptions.status, 'rejected')))
    .groupBy(redemptions.itemId);
  return { account, redeemed: new Map(rows.map(({ itemId, quantity }) => [itemId, Number(quantity)])) };
}

export function requirementsOf(context: CallContext, item: MallEntry): Requirement[] {
  const { id, minDeposit, vipLevel, perMember } = item;
  const t = wordingFor(context.tenant, context.language);
  const requirements: Requirement[] = [];
  if (minDeposit)
    requirements.push({
      text: t('mall.minDeposit', { 0: moneyText(context, minDeposit) }),
      isMet: ({ account }) => account.depositSubMinor >= parseSubMinor(minDeposit),
    });
  if (vipLevel)
    requirements.push({
      text: vipRequirement(vipLevel, context),
      isMet: ({ account }) => hasVipLevel(context, account, vipLevel),
    });
  if (perMember)
    requirements.push({
      text: t('mall.perMember', { 0: perMember }),
      isMet: ({ redeemed }, quantity) => (redeemed.get(id) ?? 0) + quantity <= perMember,
    });
  return requirements;
}

/** The text of the first requirement that the member does not meet, if there is one. */
export function unmetRequirement(
  context: CallContext,
  item: MallEntry,
  shopper: Shopper,
  quantity = 1,
): string | undefined {
  return requirementsOf(context, item).find(({ isMet }) => !isMet(shopper, quantity))?.text;
}
