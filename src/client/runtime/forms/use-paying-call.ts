import { ApiError } from '@/shared/api/api-error';
import { CLOSURES } from '@/shared/tenant/system-status';
import { useRuntime } from '../runtime';
import { refreshMember } from '../session';
import { useAccountWording } from '../use-account-wording';
import { refusalValue } from './failure';
import { isInDoubt, withRequestKey } from './request-key';

/** Gives the error to show for a call that moves money: its cause, and whether it may have been done all the same. */
export function useDoubtExplained(): (error: unknown) => unknown {
  const t = useAccountWording();
  return (error) => {
    if (!isInDoubt(error) || refusalValue(error, CLOSURES.maintenance.errorCode)) return error;
    const cause = error instanceof ApiError && error.status > 0 && error.message;
    return new ApiError(0, 'in_doubt', cause ? t('amount.failedInDoubt', { 0: cause }) : t('amount.inDoubt'));
  };
}

/** Makes a member's call that moves money, under a key for `request`, and then shows how things stand. */
export function usePayingCall(): <T>(request: unknown[], call: (key: string) => Promise<T>) => Promise<T> {
  const explained = useDoubtExplained();
  const runtime = useRuntime();
  return (request, call) =>
    withRequestKey([runtime.store.getState().member?.id, ...request], call)
      .catch((error: unknown) => {
        throw explained(error);
      })
      .finally(() => refreshMember(runtime));
}
