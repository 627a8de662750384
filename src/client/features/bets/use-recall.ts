import { type Action, useAction } from '@/client/runtime/forms/use-action';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import type { GameWallets } from '@/shared/features/bets/endpoints/bets';

/** Whether a studio has, or may have, some of the member's money. */
export function mayHoldMoney({ balance, pending }: GameWallets['wallets'][number]): boolean {
  return balance === undefined || Number(balance) > 0 || Number(pending) > 0;
}

/** Moves the member's money back from every studio, and shows the result in a toast. */
export function useRecall(): Action<void> {
  const t = useAccountWording();
  const runtime = useRuntime();
  return useAction(async () => {
    const left = await runtime.api('recallAll', {}).finally(() => refreshMember(runtime));
    runtime.store
      .getState()
      .showToast(t(left.wallets.some(mayHoldMoney) ? 'gameWallet.partlyRecalled' : 'gameWallet.recalled'));
  });
}
