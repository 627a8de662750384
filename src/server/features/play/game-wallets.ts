import { and, eq } from 'drizzle-orm';
import type { GameWallets } from '../../../shared/api/bets';
import { finePerMinor } from '../../../shared/money/fine';
import { readBalance } from '../../ledger/read';
import { rowsOf } from '../../platform/db/rows';
import { fineMajor, major, readAmount } from '../../platform/http/amounts';
import { type BrandContext, callerId, type Handlers } from '../../platform/http/feature';
import { once } from '../../platform/http/once';
import { Refusal } from '../../platform/http/refusal';
import { MAX_AMOUNT_FINE } from '../../providers/aggregator/protocol';
import { vendorBalance } from '../../providers/aggregator/transfer-wallet';
import { unlessFailing } from '../../providers/brand-providers';
import { catalogueOf } from '../games/queries';
import { watchPlay } from './fetch-bets';
import { type UsedWallet, usedWallets } from './queries';
import { gameTransfers, type TransferRow } from './tables';
import { pressTransfer, startTransfer } from './transfers';

/** Repeating it in place of a new one keeps an outage from leaving staff many recalls of the same money to settle. */
async function recallInDoubt(
  context: BrandContext,
  wallet: Pick<TransferRow, 'memberId' | 'product' | 'amountFine'>,
): Promise<TransferRow | undefined> {
  const { product, direction, status, amountFine } = gameTransfers;
  const [row] = await context.db
    .select()
    .from(gameTransfers)
    .where(
      and(
        rowsOf(gameTransfers, context, { memberId: wallet.memberId }),
        eq(product, wallet.product),
        eq(direction, 'out'),
        eq(status, 'pending'),
        eq(amountFine, wallet.amountFine),
      ),
    );
  return row;
}

/** Resolves to whether every wallet is now known to be empty. */
export async function recallAll(context: BrandContext, memberId: string): Promise<boolean> {
  const recall = async ({ pendingFine, ...wallet }: UsedWallet): Promise<boolean> => {
    const balanceFine = await unlessFailing(context, vendorBalance(context, wallet));
    if (balanceFine === undefined || balanceFine <= 0n)
      return balanceFine !== undefined && pendingFine === 0n;
    const amountFine = balanceFine < MAX_AMOUNT_FINE ? balanceFine : MAX_AMOUNT_FINE;
    const transfer = { ...wallet, direction: 'out', amountFine } as const;
    const row = (await recallInDoubt(context, transfer)) ?? (await startTransfer(context, transfer));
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
      const started = await startTransfer(tx, { memberId, vassalage, product, direction, amountFine });
      await watchPlay(tx, memberId);
      return started.id;
    });
    const status = await pressTransfer(context, { id });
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
