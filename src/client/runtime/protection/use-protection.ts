import type { Protection } from '@/shared/features/protection/endpoints/member';
import { useRuntime } from '../runtime';
import { refreshMember } from '../session';
import { useMemberQuery } from '../use-api';

export const SAFER_PLAY = { link: '/member/saferPlay' } as const;

/** Every change answers with how things then stand. This shows that at once, and asks again for all that follows from it. */
export function useApplyChange(): (change: Promise<Protection>) => Promise<void> {
  const runtime = useRuntime();
  const { queryKey } = useMemberQuery('protection', {});
  return async (change) => {
    runtime.queries.setQueryData(queryKey, await change);
    void refreshMember(runtime);
  };
}
