import { ApiError } from '../../../shared/api/api-error';
import { useRuntime } from '../runtime';
import { refreshMember } from '../session';
import { useAccountWording } from '../use-account-wording';
import { isInDoubt, withRequestKey } from './request-key';

/** Makes a member's call that moves money, under a key for `request`, and then shows how things stand. */
export function usePayingCall(): <T>(request: unknown[], call: (key: string) => Promise<T>) => Promise<T> {
  const t = useAccountWording();
  const runtime = useRuntime();
  return (request, call) =>
    withRequestKey([runtime.store.getState().member?.id, ...request], call)
      .catch((error: unknown) => {
        throw isInDoubt(error) ? new ApiError(0, 'in_doubt', t('amount.inDoubt')) : error;
      })
      .finally(() => refreshMember(runtime));
}
