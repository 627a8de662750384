import { ApiError } from '@/shared/api/api-error';
import { CLOSURES } from '@/shared/tenant/system-status';
import { useRuntime } from '../runtime';
import { refreshMember } from '../session';
import { useAccountWording } from '../use-account-wording';
import { refusalValue } from './failure';
import { isOutcomeUnknown, withRequestKey } from './request-key';

/** Maps the error of a call that moves money to one that warns when the money may have moved anyway. */
export function useUnknownOutcomeError(): (error: unknown) => unknown {
  const t = useAccountWording();
  return (error) => {
    if (!isOutcomeUnknown(error) || refusalValue(error, CLOSURES.maintenance.errorCode)) return error;
    const cause = error instanceof ApiError && error.status > 0 && error.message;
    return new ApiError(0, 'in_doubt', cause ? t('amount.failedInDoubt', { 0: cause }) : t('amount.inDoubt'));
  };
}

/** Makes a call that moves money, with an idempotency key for `request`, and then refetches the member's data. */
export function usePayingCall(): <T>(request: unknown[], call: (key: string) => Promise<T>) => Promise<T> {
  const explained = useUnknownOutcomeError();
  const runtime = useRuntime();
  return (request, call) =>
    withRequestKey([runtime.store.getState().member?.id, ...request], call)
      .catch((error: unknown) => {
        throw explained(error);
      })
      .finally(() => refreshMember(runtime));
}
