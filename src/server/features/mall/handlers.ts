import { randomUUID } from 'node:crypto';
import { and, desc, ne } from 'drizzle-orm';
import { payingMember } from '@/server/features/accounts/public';
import {
  addPoints,
  hasVipLevel,
  lockEarnings,
  pointEntries,
  readAccount,
  type RewardAccount,
  takenOf,
  takeStock,
  vipRequirement,
} from '@/server/features/promotions/public';
import { guardAction } from '@/server/features/protection/public';
import { credit, post } from '@/server/ledger/post';
import { pictureOf, textOf } from '@/server/platform/content-view';
import { type CallContext, callerId } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import { found, rowsOf, sumOf } from '@/server/platform/db/rows';
import { major, minorOf, moneyText, parseSubMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { required } from '@/server/platform/http/field-refusals';
import { idempotently } from '@/server/platform/http/idempotency';
import { paged } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import { wordingFor } from '@/server/platform/wording';
import type { MallItem, Redemption } from '@/shared/features/mall/endpoints';
import type { MallEntry } from '@/shared/features/mall/schemas';
import { VIP_GATE } from '@/shared/features/promotions/gates';
import { cleanText } from '@/shared/forms/typed-text';
import { MAX_AMOUNT_MINOR } from '@/shared/money/amount';
import { isOffered } from '@/shared/tenant/gate';
import { type RedemptionRow, redemptions } from './tables';

const CREDIT_MOTIFS = ['coins', 'chips', 'gem'] as const;

export const itemKey = (itemId: string): string => `item ${itemId}`;

function itemsOf({ tenant }: CallContext): MallEntry[] {
  return (tenant.points?.items ?? []).filter(({ vipLevel }) => !vipLevel || isOffered(VIP_GATE, tenant));
}

function itemTitle(context: CallContext, { title, amount = '0' }: MallEntry): string {
  return (
    textOf(title, context) ??
    wordingFor(context.tenant, context.language)('mall.credit', { 0: moneyText(context, amount) })
  );
}

interface Shopper {
  account: RewardAccount;
  /** How many of the item they would then have. */
  having: number;
}

function requirementsOf(
  context: CallContext,
  { minDeposit, vipLevel, perMember }: MallEntry,
): [text: string, isMet: (shopper: Shopper) => boolean][] {
  const t = wordingFor(context.tenant, context.language);
  const all: ReturnType<typeof requirementsOf> = [];
  if (minDeposit)
    all.push([
      t('mall.minDeposit', { 0: moneyText(context, minDeposit) }),
      ({ account }) => account.depositSubMinor >= parseSubMinor(minDeposit),
    ]);
  if (vipLevel)
    all.push([vipRequirement(vipLevel, context), ({ account }) => hasVipLevel(context, account, vipLevel)]);
  if (perMember) all.push([t('mall.perMember', { 0: perMember }), ({ having }) => having <= perMember]);
  return all;
}

/** Gives, for an item and a quantity, the first requirement that the member does not meet. */
async function unmetBy(
  context: CallContext,
  account: RewardAccount,
): Promise<(item: MallEntry, quantity: number) => string | undefined> {
  const had = await context.db
    .select({ itemId: redemptions.itemId, quantity: sumOf(redemptions.quantity) })
    .from(redemptions)
    .where(
      and(rowsOf(redemptions, context, { memberId: account.memberId }), ne(redemptions.status, 'rejected')),
    )
    .groupBy(redemptions.itemId);
  return (item, quantity) => {
    const having = quantity + Number(had.find(({ itemId }) => itemId === item.id)?.quantity ?? 0);
    return requirementsOf(context, item).find(([, isMet]) => !isMet({ account, having }))?.[0];
  };
}

export function describeRedemption(context: CallContext, row: RedemptionRow): Redemption {
  const { id, title, quantity, points, amountMinor, status } = row;
  return {
    ...{ id, title, quantity, points, status },
    amount: amountMinor > 0n ? major(context, amountMinor) : undefined,
    delivery: row.delivery ?? undefined,
    reason: row.reason ?? undefined,
    ...timestampFields(row.createdAtMs, context),
  };
}

export const mallHandlers = {
  async mall(_input, context) {
    const { validBetPerPoint = '0', convert } = context.tenant.points ?? {};
    const entries = itemsOf(context);
    const taken = await takenOf(
      context,
      entries.flatMap(({ id, stock }) => (stock === undefined ? [] : itemKey(id))),
    );
    const items = entries.map((item, index): MallItem => ({
      id: item.id,
      title: itemTitle(context, item),
      summary: textOf(item.summary, context),
      points: item.points,
      amount: item.amount,
      left:
        item.stock === undefined ? undefined : Math.max(0, item.stock - (taken.get(itemKey(item.id)) ?? 0)),
      requirements: requirementsOf(context, item).map(([text]) => text),
      ...pictureOf(item, index, context, {
        motif: (item.amount && CREDIT_MOTIFS[index % CREDIT_MOTIFS.length]) || 'gift',
      }),
    }));
    return { validBetPerPoint, convert, items };
  },

  async points(_input, context) {
    const account = await readAccount(context, callerId(context));
    const unmet = await unmetBy(context, account);
    const reasons = itemsOf(context).flatMap((item) => {
      const reason = unmet(item, 1);
      return reason ? [[item.id, reason] as const] : [];
    });
    return { points: account.points, unmet: Object.fromEntries(reasons) };
  },

  async pointEntries(paging, context) {
    const own = rowsOf(pointEntries, context, { memberId: callerId(context) });
    const { offset, limit, ...page } = paged(paging, await context.db.$count(pointEntries, own));
    const rows = await context.db
      .select()
      .from(pointEntries)
      .where(own)
      .orderBy(desc(pointEntries.createdAtMs), desc(pointEntries.position))
      .offset(offset)
      .limit(limit);
    const content = rows.map(({ reason, detail, points, createdAtMs }) => ({
      reason,
      points,
      detail: detail ?? undefined,
      ...timestampFields(createdAtMs, context),
    }));
    return { ...page, content };
  },

  async redemptions(paging, context) {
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
  },

  async redeemPoints(input, context) {
    const { itemId, quantity = 1, expectedPoints, expectedAmount, delivery, paymentPassword } = input;
    const { id: memberId } = await payingMember(context, paymentPassword);
    return idempotently(context, 'redeemPoints', { itemId, quantity, delivery }, async (tx) => {
      await guardAction(tx, memberId, 'bonus');
      const item = itemsOf(tx).find(({ id }) => id === itemId);
      if (!item) throw new Refusal(404, 'sold_out');
      const [points, title] = [item.points * quantity, itemTitle(tx, item)];
      const paysAsShown = minorOf(tx, expectedAmount ?? item.amount) === minorOf(tx, item.amount);
      if (points !== (expectedPoints ?? points) || !paysAsShown) throw new Refusal(409, 'price_changed');
      const unmet = (await unmetBy(tx, await lockEarnings(tx, memberId)))(item, quantity);
      if (unmet) throw new Refusal(409, 'requirement_unmet', { 0: unmet });
      const asked = {
        ...{
          tenantId: tx.tenant.id,
          memberId,
          itemId,
          title,
          quantity,
          points,
          language: tx.language,
          createdAtMs: tx.nowMs,
        },
        amountMinor: minorOf(tx, item.amount) * BigInt(quantity),
        delivery: item.amount ? null : cleanText(required(tx, 'delivery', delivery)),
      };
      const row = found(
        await tx.db
          .insert(redemptions)
          .values({ ...asked, status: 'process' })
          .returning(),
      );
      await addPoints(tx, { memberId, reason: 'redeem', reference: row.id, points: -points, detail: title });
      await takeStock(tx, itemKey(itemId), quantity, item.stock);
      return describeRedemption(tx, row);
    });
  },

  async convertPoints({ points, expectedAmount, paymentPassword }, context) {
    const { id: memberId } = await payingMember(context, paymentPassword);
    return idempotently(context, 'convertPoints', { points }, async (tx) => {
      const lot = tx.tenant.points?.convert;
      if (!lot) throw new Refusal(403, 'not_available');
      const amountMinor = BigInt(Math.floor(points / lot.points)) * minorOf(tx, lot.amount);
      if (points % lot.points !== 0 || amountMinor > MAX_AMOUNT_MINOR)
        throw new Refusal(400, 'whole_lots', { 0: lot.points }).about('points');
      if (expectedAmount && minorOf(tx, expectedAmount) !== amountMinor)
        throw new Refusal(409, 'price_changed');
      const [reference, amount] = [randomUUID(), major(tx, amountMinor)];
      await lockEarnings(tx, memberId);
      await addPoints(tx, {
        memberId,
        reason: 'convert',
        reference,
        points: -points,
        detail: moneyText(tx, amount),
      });
      await post(tx, {
        purpose: 'pointsConversion',
        reference,
        legs: credit(memberId, amountMinor, 'rewards'),
      });
      return { amount };
    });
  },
} satisfies Partial<Handlers>;
