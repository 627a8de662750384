import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useMemberQuery } from '@/client/runtime/use-api';
import type { Protection } from '@/shared/features/protection/endpoints/member';

/** Each change replies with the member's new protection. This caches it at once, and refetches their other data. */
export function useApplyChange(): (change: Promise<Protection>) => Promise<void> {
  const runtime = useRuntime();
  const { queryKey } = useMemberQuery('protection', {});
  return async (change) => {
    runtime.queries.setQueryData(queryKey, await change);
    void refreshMember(runtime);
  };
}
