import { setTimeout as delay } from 'node:timers/promises';
import { and, eq, ne, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { found, queryRows, rowsOf, sumOf } from '@/server/platform/db/rows';
import { aggregatorFor, unlessFailing } from '@/server/providers/brand-providers';
import { fetchBets } from './fetch-bets';
import { bets, gameTransfers, type TransferRow } from './tables';

/** The wallet page waits this long for a vendor, and then uses the last known figures. */
const BALANCE_WAIT_MS = 4000;

/** A member's money that is outside their wallet, according to our own records. */
export async function moneyInGames(
  context: BrandContext,
  memberId: string,
): Promise<Record<'atVendors' | 'onOpenBets', bigint>> {
  const { db } = context;
  const { direction, amountSubMinor } = gameTransfers;
  const moved = db
    .select({
      atVendors: sumOf(
        sql`case when ${direction} = 'in' then ${amountSubMinor} else -${amountSubMinor} end`,
      ).as('at_vendors'),
      open: sql`0`.as('open'),
    })
    .from(gameTransfers)
    .where(and(rowsOf(gameTransfers, context, { memberId }), eq(gameTransfers.status, 'done')));
  const { stakeSubMinor, winSubMinor, atVendor, status } = bets;
  const played = db
    .select({
      atVendors: sumOf(sql`${winSubMinor} - ${stakeSubMinor}`, eq(atVendor, true)).as('at_vendors'),
      open: sumOf(stakeSubMinor, eq(status, 'open')).as('open'),
    })
    .from(bets)
    .where(and(rowsOf(bets, context, { memberId }), ne(status, 'rolledBack')));
  // Winnings can be recalled before we have fetched them, which leaves a vendor's wallet empty and not below zero.
  const sums = sql`select greatest(sum(at_vendors), 0)::text as at_vendors, sum(open)::text as open
    from (${moved} union all ${played}) parts`;
  const { at_vendors, open } = found(await queryRows<Record<'at_vendors' | 'open', string>>(context, sums));
  return { atVendors: BigInt(at_vendors), onOpenBets: BigInt(open) };
}

export interface UsedWallet extends Pick<TransferRow, 'memberId' | 'vassalage' | 'product'> {
  pendingSubMinor: bigint;
}

export function usedWallets(context: BrandContext, memberId: string): Promise<UsedWallet[]> {
  const { vassalage, product, amountSubMinor, status } = gameTransfers;
  return context.db
    .select({
      memberId: gameTransfers.memberId,
      vassalage: sql<string>`min(${vassalage})`,
      product,
      pendingSubMinor: sumOf(amountSubMinor, eq(status, 'pending')),
    })
    .from(gameTransfers)
    .where(rowsOf(gameTransfers, context, { memberId }))
    .groupBy(gameTransfers.memberId, product)
    .orderBy(product);
}

/** As `moneyInGames`, after asking the vendors. It is `stale` if they did not all answer. */
export async function moneyInGamesNow(
  context: BrandContext,
  memberId: string,
): Promise<{ amountSubMinor: bigint; stale?: true }> {
  const asked = (await usedWallets(context, memberId)).map((wallet) =>
    aggregatorFor(context).vendorBalance(wallet),
  );
  const balances = await Promise.race([
    unlessFailing(context, Promise.all(asked)),
    delay(BALANCE_WAIT_MS, undefined, { ref: false }),
  ]);
  const isFresh = balances !== undefined && (await fetchBets(context, memberId));
  const { atVendors, onOpenBets } = await moneyInGames(context, memberId);
  return {
    amountSubMinor: (balances ?? [atVendors]).reduce((sum, subMinor) => sum + subMinor, onOpenBets),
    stale: !isFresh || undefined,
  };
}
