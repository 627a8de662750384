import { useRuntime } from '../runtime';
import { refreshMember } from '../session';
import { withRequestKey } from './request-key';

/** Makes a member's call that moves money, under a key for `request`, and then shows how things stand. */
export function usePayingCall(): <T>(request: unknown[], call: (key: string) => Promise<T>) => Promise<T> {
  const runtime = useRuntime();
  return (request, call) =>
    withRequestKey([runtime.store.getState().member?.id, ...request], call).finally(() =>
      refreshMember(runtime),
    );
}
