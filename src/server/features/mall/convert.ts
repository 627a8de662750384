import { randomUUID } from 'node:crypto';
import { addPoints, lockPointsAccount } from '@/server/features/promotions/public';
import { credit, post } from '@/server/ledger/post';
import { type CallContext, callerId } from '@/server/platform/context';
import { major, minorOf, moneyText } from '@/server/platform/http/amounts';
import { Refusal } from '@/server/platform/http/refusal';
import type { Input, Output } from '@/shared/api/endpoints';
import { MAX_AMOUNT_MINOR } from '@/shared/money/amount';

/** Turns points into money at once, in whole lots. */
export async function convert(
  tx: CallContext,
  { points, expectedAmount }: Input<'convertPoints'>,
): Promise<Output<'convertPoints'>> {
  const lot = tx.tenant.points?.convert;
  if (!lot) throw new Refusal(403, 'not_available');
  const amountMinor = BigInt(Math.floor(points / lot.points)) * minorOf(tx, lot.amount);
  if (points % lot.points !== 0 || amountMinor > MAX_AMOUNT_MINOR)
    throw new Refusal(400, 'whole_lots', { 0: lot.points }).about('points');
  if (expectedAmount && minorOf(tx, expectedAmount) !== amountMinor) throw new Refusal(409, 'price_changed');

  const memberId = callerId(tx);
  const reference = randomUUID();
  const amount = major(tx, amountMinor);
  await lockPointsAccount(tx, memberId);
  await addPoints(tx, {
    memberId,
    reason: 'convert',
    reference,
    points: -points,
    detail: moneyText(tx, amount),
  });
  await post(tx, { purpose: 'pointsConversion', reference, legs: credit(memberId, amountMinor, 'rewards') });
  return { amount };
}
