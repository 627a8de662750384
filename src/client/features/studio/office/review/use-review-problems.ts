import { useQuery } from '@tanstack/react-query';
import { useRuntime } from '@/client/runtime/runtime';
import { callQuery } from '@/client/runtime/use-api';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';

/**
 * The draft's problems, new ones first. While it is edited a family's draft is checked as one brand, and here as all of
 * them. If that call fails, publishing still checks them all.
 */
export function useReviewProblems(): { problems: SiteProblem[]; isChecking: boolean } {
  const { api } = useRuntime();
  const { isFamily } = useStudio().site;
  const { id, version, problems } = useDraft((draft) => draft);
  const { data, isLoading } = useQuery({
    ...callQuery(api, 'draft', { id, version, everyBrand: true }),
    enabled: isFamily,
  });
  return {
    problems: (data?.problems ?? problems).toSorted((a, b) => Number(b.isNew) - Number(a.isNew)),
    isChecking: isLoading,
  };
}
