import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { useMemberQuery } from '@/client/runtime/use-api';
import type { Output } from '@/shared/api/endpoints';
import { type Effect, gainsAndLosses } from '@/shared/support/gains-and-losses';

export interface BrandEffects {
  id: string;
  name: string;
  /** Absent if the draft has errors for this brand. */
  effects?: Effect[];
}

/** What each persona gains and loses by a saved version of a draft, for each brand that it reaches. */
export function useDraftEffects(id: string, version: string): UseQueryResult<BrandEffects[]> {
  const { partsOf } = useStaffSession();
  const select = useCallback(
    (brands: Output<'draftSituations'>) =>
      brands.map(({ live, draft, ...brand }) => ({
        ...brand,
        effects: draft && gainsAndLosses(live, draft, partsOf),
      })),
    [partsOf],
  );
  return useQuery({ ...useMemberQuery('draftSituations', { id, version }), select });
}
