import { desc } from 'drizzle-orm';
import { addPoints, lockPointsAccount, takeStock } from '@/server/features/promotions/public';
import { guardAction } from '@/server/features/protection/public';
import { type CallContext, callerId } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import { found, rowsOf } from '@/server/platform/db/rows';
import { major, minorOf } from '@/server/platform/http/amounts';
import { required } from '@/server/platform/http/field-refusals';
import { type Page, paged, type Paging } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import type { Input } from '@/shared/api/endpoints';
import type { Redemption } from '@/shared/features/mall/endpoints';
import { cleanText } from '@/shared/forms/typed-text';
import { itemTitle, offeredItems, stockKey } from './items';
import { readShopper, unmetRequirement } from './requirements';
import { type RedemptionRow, redemptions } from './tables';

export function describeRedemption(context: CallContext, row: RedemptionRow): Redemption {
  const { id, title, quantity, points, amountMinor, status } = row;
  return {
    id,
    title,
    quantity,
    points,
    status,
    amount: amountMinor > 0n ? major(context, amountMinor) : undefined,
    delivery: row.delivery ?? undefined,
    reason: row.reason ?? undefined,
    ...timestampFields(row.createdAtMs, context),
  };
}

/** A page of the caller's redemptions, newest first. */
export async function redemptionHistory(context: CallContext, paging: Paging): Promise<Page<Redemption>> {
  const own = rowsOf(redemptions, context, { memberId: callerId(context) });
  const { offset, limit, ...page } = paged(paging, await context.db.$count(redemptions, own));
  const rows = await context.db
    .select()
    .from(redemptions)
    .where(own)
    .orderBy(desc(redemptions.position))
    .offset(offset)
    .limit(limit);
  return { ...page, content: rows.map((row) => describeRedemption(context, row)) };
}

/** Takes the points and the stock now. Staff then approve the redemption, or reject it and so return both. */
export async function redeem(tx: CallContext, input: Input<'redeemPoints'>): Promise<Redemption> {
  const { itemId, quantity = 1, expectedPoints, expectedAmount, delivery } = input;
  const memberId = callerId(tx);
  await guardAction(tx, memberId, 'bonus');
  const item = offeredItems(tx).find(({ id }) => id === itemId);
  if (!item) throw new Refusal(404, 'sold_out');

  const points = item.points * quantity;
  const itemAmountMinor = minorOf(tx, item.amount);
  const costsAsShown = expectedPoints === undefined || expectedPoints === points;
  const paysAsShown = expectedAmount === undefined || minorOf(tx, expectedAmount) === itemAmountMinor;
  if (!costsAsShown || !paysAsShown) throw new Refusal(409, 'price_changed');

  const shopper = await readShopper(tx, await lockPointsAccount(tx, memberId));
  const unmet = unmetRequirement(tx, item, shopper, quantity);
  if (unmet) throw new Refusal(409, 'requirement_unmet', { 0: unmet });

  const title = itemTitle(tx, item);
  const inserted = await tx.db
    .insert(redemptions)
    .values({
      tenantId: tx.tenant.id,
      memberId,
      itemId,
      title,
      language: tx.language,
      quantity,
      points,
      amountMinor: itemAmountMinor * BigInt(quantity),
      delivery: item.amount ? null : cleanText(required(tx, 'delivery', delivery)),
      status: 'process',
      createdAtMs: tx.nowMs,
    })
    .returning();
  const row = found(inserted);
  await addPoints(tx, { memberId, reason: 'redeem', reference: row.id, points: -points, detail: title });
  await takeStock(tx, stockKey(itemId), quantity, item.stock);
  return describeRedemption(tx, row);
}
