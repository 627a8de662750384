import { useMemo } from 'react';
import { type DescribedChange, describeChanges } from '@/shared/site/describe-changes';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';

export function useChanges(): DescribedChange[] {
  const studio = useStudio();
  const { live, files } = useDraft((draft) => ({ live: draft.live, files: draft.files }));
  return useMemo(() => describeChanges(studio, live, files), [studio, live, files]);
}
