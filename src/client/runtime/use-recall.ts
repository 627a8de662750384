import type { GameWallets } from '@/shared/features/bets/endpoints/bets';
import { type Action, useAction } from './forms/use-action';
import { useRuntime } from './runtime';
import { refreshMember } from './session';
import { useAccountWording } from './use-account-wording';

/** Whether a studio has, or may have, some of the member's money. */
export function isUnfinished({ balance, pending }: GameWallets['wallets'][number]): boolean {
  return balance === undefined || Number(balance) > 0 || Number(pending) > 0;
}

/** Brings back all that is at studios, and says how that went. */
export function useRecall(): Action<void> {
  const t = useAccountWording();
  const runtime = useRuntime();
  return useAction(async () => {
    const left = await runtime.api('recallAll', {}).finally(() => refreshMember(runtime));
    runtime.store
      .getState()
      .showToast(t(left.wallets.some(isUnfinished) ? 'gameWallet.partlyRecalled' : 'gameWallet.recalled'));
  });
}
