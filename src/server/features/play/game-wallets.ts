import { and, eq, sql } from 'drizzle-orm';
import type { GameWallets } from '../../../shared/api/bets';
import { finePerMinor } from '../../../shared/money/fine';
import { hold, lockFineWallet, post } from '../../ledger/post';
import { readBalance } from '../../ledger/read';
import { found, rowsOf, sumOf } from '../../platform/db/rows';
import { fineMajor, major, readAmount } from '../../platform/http/amounts';
import { type BrandContext, callerId, type Handlers, inTransaction } from '../../platform/http/feature';
import { once } from '../../platform/http/once';
import { Refusal } from '../../platform/http/refusal';
import { tellMembers } from '../../platform/live/notices';
import { transferAtVendor, vendorBalance } from '../../providers/aggregator/aggregator';
import { MAX_AMOUNT_FINE } from '../../providers/aggregator/protocol';
import { unlessFailing } from '../../providers/brand-providers';
import { catalogueOf } from '../games/queries';
import { watchPlay } from './fetch-bets';
import { gameTransfers, type TransferRow } from './tables';

/** Longer than a call's time-out, so that the job does not ask while the first try is still waiting. */
export const ASK_AGAIN_MS = 15_000;

type NewTransfer = Pick<TransferRow, 'memberId' | 'vassalage' | 'product' | 'direction' | 'amountFine'>;

function minorOf({ tenant }: BrandContext, { amountFine }: NewTransfer): bigint {
  return amountFine / finePerMinor(tenant.currency.decimals);
}

/** Money going in is held from here until the vendor says how it went. */
async function startTransfer(tx: BrandContext, transfer: NewTransfer): Promise<TransferRow> {
  const { db, tenant, nowMs } = tx;
  const pending = { status: 'pending', dueAtMs: nowMs + ASK_AGAIN_MS, createdAtMs: nowMs } as const;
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
        await lockFineWallet(tx, memberId)
      ).post({ purpose: 'gameWalletOut', reference, note }, row.amountFine, 'gameWallets');
    await tellMembers(tx, [memberId], 'wallet');
  } else if (status === 'done') {
    const legs = [
      { memberId, account: 'held', amountMinor: -amountMinor },
      { account: 'gameWallets', amountMinor },
    ] as const;
    await post(tx, { purpose: 'gameWalletIn', reference, note, legs });
  } else
    await post(tx, { purpose: 'gameWalletRelease', reference, note, legs: hold(memberId, -amountMinor) });
}

/** Asks the vendor, and books the answer if it is final. Any number of these may run at once. */
export async function pressTransfer(context: BrandContext, row: TransferRow): Promise<TransferRow['status']> {
  if (row.status !== 'pending') return row.status;
  const status = await unlessFailing(context, transferAtVendor(context, row));
  if (!status) return 'pending';
  await inTransaction(context, async (tx) => {
    const [decided] = await tx.db
      .update(gameTransfers)
      .set({ status, dueAtMs: null, decidedAtMs: tx.nowMs })
      .where(and(rowsOf(gameTransfers, tx, { id: row.id }), eq(gameTransfers.status, 'pending')))
      .returning();
    if (decided) await postOutcome(tx, decided);
  });
  return status;
}

interface UsedWallet extends Pick<TransferRow, 'memberId' | 'vassalage' | 'product'> {
  pendingFine: bigint;
}

function usedWallets(context: BrandContext, memberId: string): Promise<UsedWallet[]> {
  const { vassalage, product, amountFine, status } = gameTransfers;
  return context.db
    .select({
      memberId: gameTransfers.memberId,
      vassalage: sql<string>`min(${vassalage})`,
      product,
      pendingFine: sumOf(amountFine, eq(status, 'pending')),
    })
    .from(gameTransfers)
    .where(rowsOf(gameTransfers, context, { memberId }))
    .groupBy(gameTransfers.memberId, product)
    .orderBy(product);
}

/** Resolves to whether every wallet is now known to be empty. */
export async function recallAll(context: BrandContext, memberId: string): Promise<boolean> {
  const recall = async ({ pendingFine, ...wallet }: UsedWallet): Promise<boolean> => {
    const balanceFine = await unlessFailing(context, vendorBalance(context, wallet));
    if (balanceFine === undefined || balanceFine <= 0n)
      return balanceFine !== undefined && pendingFine === 0n;
    const amountFine = balanceFine < MAX_AMOUNT_FINE ? balanceFine : MAX_AMOUNT_FINE;
    const row = await startTransfer(context, { ...wallet, direction: 'out', amountFine });
    return (await pressTransfer(context, row)) === 'done' && amountFine === balanceFine && pendingFine === 0n;
  };
  return (await Promise.all((await usedWallets(context, memberId)).map(recall))).every(Boolean);
}

async function describeWallets(context: BrandContext, memberId: string): Promise<GameWallets> {
  const describe = async (wallet: UsedWallet): Promise<GameWallets['wallets'][number]> => {
    const balanceFine = await unlessFailing(context, vendorBalance(context, wallet));
    return {
      vassalage: wallet.vassalage,
      vendorName: wallet.product,
      balance: balanceFine === undefined ? undefined : fineMajor(context, balanceFine),
      pending: fineMajor(context, wallet.pendingFine),
    };
  };
  const wallets = await Promise.all((await usedWallets(context, memberId)).map(describe));
  return { available: (await readBalance(context, memberId)).available, wallets };
}

export const gameWalletHandlers = {
  gameWallets: (_input, context) => describeWallets(context, callerId(context)),

  async walletTransfer({ vassalage: typed, direction, amount }, context) {
    const [memberId, vassalage] = [callerId(context), typed.toUpperCase()];
    const { mappingVendor } = (await catalogueOf(context)).vendors;
    const offered = Object.hasOwn(mappingVendor, vassalage) ? mappingVendor[vassalage] : undefined;
    const id = await once(context, 'walletTransfer', { vassalage, direction, amount }, async (tx) => {
      // Money can always come back, even from a vendor that the brand has since dropped.
      const used =
        direction === 'out'
          ? (await usedWallets(tx, memberId)).filter((wallet) => wallet.vassalage === vassalage)
          : [];
      const product = used.some((wallet) => wallet.product === offered)
        ? offered
        : (used[0]?.product ?? offered);
      if (!product) throw new Refusal(404, 'vendor_not_found').about('vassalage');
      const unit = finePerMinor(tx.tenant.currency.decimals);
      const amountFine = readAmount(tx, amount).amountMinor * unit;
      if (amountFine > MAX_AMOUNT_FINE)
        throw new Refusal(400, 'invalid_field', {
          0: 'amount',
          1: `must be at most ${major(tx, MAX_AMOUNT_FINE / unit)}`,
        });
      await watchPlay(tx, memberId);
      return (await startTransfer(tx, { memberId, vassalage, product, direction, amountFine })).id;
    });
    const row = found(
      await context.db
        .select()
        .from(gameTransfers)
        .where(rowsOf(gameTransfers, context, { id })),
    );
    const status = await pressTransfer(context, row);
    if (status !== 'refused') return { status };
    throw new Refusal(409, direction === 'in' ? 'transfer_refused' : 'game_wallet_short', undefined, {
      recorded: true,
    });
  },

  async recallAll(_input, context) {
    await recallAll(context, callerId(context));
    return describeWallets(context, callerId(context));
  },
} satisfies Partial<Handlers>;
