import { and, eq } from 'drizzle-orm';
import { catalogueOf } from '@/server/features/games/public';
import { readBalance } from '@/server/ledger/read';
import { type BrandContext, callerId } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { major, readAmount, majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { idempotently } from '@/server/platform/http/idempotency';
import { Refusal } from '@/server/platform/http/refusal';
import { MAX_AMOUNT_SUB_MINOR } from '@/server/providers/aggregator/protocol';
import { aggregatorFor, unlessFailing } from '@/server/providers/brand-providers';
import type { GameWallets } from '@/shared/features/bets/endpoints/bets';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { scheduleBetFetch } from './fetch-bets';
import { type UsedWallet, usedWallets } from './money-in-games';
import { gameTransfers, type TransferRow } from './tables';
import { attemptTransfer, startTransfer } from './transfers';

/** A pending recall of the same amount. It is retried in place of a new one, so that an outage leaves staff only one to settle. */
async function recallInDoubt(
  context: BrandContext,
  wallet: Pick<TransferRow, 'memberId' | 'product' | 'amountSubMinor'>,
): Promise<TransferRow | undefined> {
  const { product, direction, status, amountSubMinor } = gameTransfers;
  const [row] = await context.db
    .select()
    .from(gameTransfers)
    .where(
      and(
        rowsOf(gameTransfers, context, { memberId: wallet.memberId }),
        eq(product, wallet.product),
        eq(direction, 'out'),
        eq(status, 'pending'),
        eq(amountSubMinor, wallet.amountSubMinor),
      ),
    );
  return row;
}

/** Resolves to whether every wallet is now known to be empty. */
export async function recallAll(context: BrandContext, memberId: string): Promise<boolean> {
  const recall = async ({ pendingSubMinor, ...wallet }: UsedWallet): Promise<boolean> => {
    const balanceSubMinor = await unlessFailing(context, aggregatorFor(context).vendorBalance(wallet));
    if (balanceSubMinor === undefined || balanceSubMinor <= 0n)
      return balanceSubMinor !== undefined && pendingSubMinor === 0n;
    const amountSubMinor = balanceSubMinor < MAX_AMOUNT_SUB_MINOR ? balanceSubMinor : MAX_AMOUNT_SUB_MINOR;
    const transfer = { ...wallet, direction: 'out', amountSubMinor } as const;
    const row = (await recallInDoubt(context, transfer)) ?? (await startTransfer(context, transfer));
    return (
      (await attemptTransfer(context, row)) === 'done' &&
      amountSubMinor === balanceSubMinor &&
      pendingSubMinor === 0n
    );
  };
  return (await Promise.all((await usedWallets(context, memberId)).map(recall))).every(Boolean);
}

async function describeWallets(context: BrandContext, memberId: string): Promise<GameWallets> {
  const describe = async (wallet: UsedWallet): Promise<GameWallets['wallets'][number]> => {
    const balanceSubMinor = await unlessFailing(context, aggregatorFor(context).vendorBalance(wallet));
    return {
      vassalage: wallet.vassalage,
      vendorName: wallet.product,
      balance: balanceSubMinor === undefined ? undefined : majorFromSubMinor(context, balanceSubMinor),
      pending: majorFromSubMinor(context, wallet.pendingSubMinor),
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
    const id = await idempotently(context, 'walletTransfer', { vassalage, direction, amount }, async (tx) => {
      // Money can always come back, even from a vendor that the brand has since dropped.
      const used =
        direction === 'out'
          ? (await usedWallets(tx, memberId)).filter((wallet) => wallet.vassalage === vassalage)
          : [];
      const product = used.some((wallet) => wallet.product === offered)
        ? offered
        : (used[0]?.product ?? offered);
      if (!product) throw new Refusal(404, 'vendor_not_found').about('vassalage');
      const unit = subMinorPerMinor(tx.tenant.currency.decimals);
      const amountSubMinor = readAmount(tx, amount).amountMinor * unit;
      if (amountSubMinor > MAX_AMOUNT_SUB_MINOR)
        throw new Refusal(400, 'invalid_field', {
          0: 'amount',
          1: `must be at most ${major(tx, MAX_AMOUNT_SUB_MINOR / unit)}`,
        });
      const started = await startTransfer(tx, { memberId, vassalage, product, direction, amountSubMinor });
      await scheduleBetFetch(tx, memberId);
      return started.id;
    });
    const status = await attemptTransfer(context, { id });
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
