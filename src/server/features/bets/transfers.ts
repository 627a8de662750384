import { and, eq, type SQL, sql } from 'drizzle-orm';
import { hold, lockWallet, post } from '@/server/ledger/post';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { notifyMembers } from '@/server/platform/live/notices';
import type { TryResult, VendorWallet } from '@/server/providers/aggregator/contract';
import { aggregatorFor, unlessFailing } from '@/server/providers/brand-providers';
import { SERVICE_TIMEOUT_MS } from '@/server/providers/call-service';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { scheduleBetFetch } from './fetch-bets';
import { gameTransfers, type TransferRow } from './tables';

/** Longer than a call's time-out, so that the job does not ask while the first try is still waiting. */
export const RETRY_AFTER_MS = 15_000;

/** A try makes three calls at most. */
const LONGEST_TRY_MS = 4 * SERVICE_TIMEOUT_MS;

/** The aggregator need keep an id for only four months. After that, sending it again could move the money twice. */
const MAX_RESEND_AGE_MS = 90 * 86_400_000;

const TOO_OLD: TryResult = {
  outcome: 'unclear',
  answer: 'Not sent, as the aggregator may have forgotten its id',
};

type NewTransfer = Pick<TransferRow, 'memberId' | 'vassalage' | 'product' | 'direction' | 'amountSubMinor'>;

function minorOf({ tenant }: BrandContext, { amountSubMinor }: NewTransfer): bigint {
  return amountSubMinor / subMinorPerMinor(tenant.currency.decimals);
}

/** Money going in is held from here until the vendor says how it went. */
export async function startTransfer(tx: BrandContext, transfer: NewTransfer): Promise<TransferRow> {
  const { db, tenant, nowMs } = tx;
  const pending = {
    status: 'pending',
    tries: 0,
    dueAtMs: nowMs + RETRY_AFTER_MS,
    createdAtMs: nowMs,
  } as const;
  const row = found(
    await db
      .insert(gameTransfers)
      .values({ tenantId: tenant.id, ...transfer, ...pending })
      .returning(),
  );
  if (row.direction === 'in')
    await post(tx, {
      purpose: 'gameWalletHold',
      reference: row.id,
      note: row.product,
      legs: hold(row.memberId, minorOf(tx, row)),
    });
  return row;
}

async function postOutcome(tx: BrandContext, row: TransferRow): Promise<void> {
  const { id: reference, product: note, memberId, direction, status } = row;
  const amountMinor = minorOf(tx, row);
  if (direction === 'out') {
    if (status === 'done')
      await (
        await lockWallet(tx, memberId)
      ).post({ purpose: 'gameWalletOut', reference, note }, row.amountSubMinor, 'gameWallets');
    await notifyMembers(tx, [memberId], 'wallet');
  } else if (status === 'done') {
    const legs = [
      { memberId, account: 'held', amountMinor: -amountMinor },
      { account: 'gameWallets', amountMinor },
    ] as const;
    await post(tx, { purpose: 'gameWalletIn', reference, note, legs });
  } else
    await post(tx, { purpose: 'gameWalletRelease', reference, note, legs: hold(memberId, -amountMinor) });
}

function readTransfer(context: BrandContext, id: string): Promise<TransferRow> {
  return context.db
    .select()
    .from(gameTransfers)
    .where(rowsOf(gameTransfers, context, { id }))
    .then(found);
}

export function isPending(context: BrandContext, id: string): SQL | undefined {
  return and(rowsOf(gameTransfers, context, { id }), eq(gameTransfers.status, 'pending'));
}

/** Books how a transfer went. The caller holds the lock of its row, which is pending. */
export async function settleTransfer(
  tx: BrandContext,
  id: string,
  status: 'done' | 'refused',
): Promise<void> {
  const row = found(
    await tx.db
      .update(gameTransfers)
      .set({ status, dueAtMs: null, decidedAtMs: tx.nowMs })
      .where(isPending(tx, id))
      .returning(),
  );
  await postOutcome(tx, row);
  // It may be long after it was asked for, and a game has money from now on.
  if (row.direction === 'in' && status === 'done') await scheduleBetFetch(tx, row.memberId);
}

/** Asks the aggregator to create the wallet, unless a transfer has already succeeded on it. */
export async function openWallet(context: BrandContext, wallet: VendorWallet): Promise<void> {
  const { product, status } = gameTransfers;
  const own = rowsOf(gameTransfers, context, { memberId: wallet.memberId });
  if (
    (await context.db.$count(gameTransfers, and(own, eq(product, wallet.product), eq(status, 'done')))) === 0
  )
    await unlessFailing(context, aggregatorFor(context).createWallet(wallet));
}

/** What is known of the whole transfer after one try. `row` is as it stood when that try began. */
async function verdictOf(
  context: BrandContext,
  row: TransferRow,
  { outcome }: TryResult,
): Promise<'done' | 'refused' | undefined> {
  if (outcome === 'done') return outcome;
  const hasOtherInDoubt = row.tries > row.refusedTries + 1;
  const isWorthChecking = outcome === 'unclear' || (outcome === 'refused' && hasOtherInDoubt);
  return isWorthChecking ? unlessFailing(context, aggregatorFor(context).checkTransfer(row)) : undefined;
}

/** Asks the vendor, and books the answer if it is final. Any number of these may run at once. */
export async function attemptTransfer(
  context: BrandContext,
  { id }: { id: string },
): Promise<TransferRow['status']> {
  const { tries, refusedTries, askingUntilMs } = gameTransfers;
  const [row] = await context.db
    .update(gameTransfers)
    .set({
      tries: sql`${tries} + 1`,
      askingUntilMs: sql`clock_timestamp() + ${LONGEST_TRY_MS} * interval '1 millisecond'`,
    })
    .where(isPending(context, id))
    .returning();
  if (!row) return (await readTransfer(context, id)).status;
  if (row.direction === 'in') await openWallet(context, row);
  const result =
    context.nowMs - row.createdAtMs > MAX_RESEND_AGE_MS
      ? TOO_OLD
      : await aggregatorFor(context).tryTransfer(row);
  // A player who asks for more than the vendor holds is no fault of anyone's.
  if (result.outcome !== 'done' && result.answer !== 'RS_ERROR_NOT_ENOUGH_MONEY')
    context.warn(`Game wallet transfer ${id} was not confirmed: ${result.answer}`);
  const verdict = await verdictOf(context, row, result);

  return inTransaction(context, async (tx) => {
    const [updated] = await tx.db
      .update(gameTransfers)
      .set({
        lastAnswer: result.answer,
        refusedTries: sql`${refusedTries} + ${result.outcome === 'refused' ? 1 : 0}`,
        askingUntilMs: sql`case when ${tries} <> ${row.tries} then ${askingUntilMs} end`,
      })
      .where(isPending(tx, id))
      .returning();
    if (!updated) return (await readTransfer(tx, id)).status;
    const status = verdict ?? (updated.refusedTries === updated.tries ? 'refused' : 'pending');
    if (status !== 'pending') await settleTransfer(tx, id, status);
    return status;
  });
}
