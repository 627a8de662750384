import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useRuntime } from '@/client/runtime/runtime';
import type { BrandReached } from '@/shared/features/studio/endpoints/review';
import type { DescribedChange } from '@/shared/site/describe-changes';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { isHiddenBy, type Keeper } from './family-reach';

export function useReach(): UseQueryResult<BrandReached[]> {
  const { api } = useRuntime();
  const { id, version } = useDraft((draft) => ({ id: draft.id, version: draft.version }));
  return useQuery({
    queryKey: ['draftReach', id, version],
    queryFn: () => api('draftReach', { id }),
    placeholderData: keepPreviousData,
    enabled: useStudio().site.isFamily,
  });
}

/** Undefined until the server has said what a family's brands keep of this version. */
export function useKeepers(changes: readonly DescribedChange[]): Keeper[] | undefined {
  const studio = useStudio();
  const files = useDraft((draft) => draft.files);
  const { data, isPlaceholderData } = useReach();
  if (studio.site.isFamily && (!data || isPlaceholderData)) return undefined;
  return studio.brands.map(({ id, name }) => {
    const own = data?.find((brand) => brand.id === id)?.overridden ?? [];
    return {
      name,
      kept: changes.filter((change) => own.some((kept) => isHiddenBy(studio, files, kept, change))),
    };
  });
}
