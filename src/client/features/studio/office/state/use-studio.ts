import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import { useStudioSession } from './studio-context';

export function useStudio(): StudioInfo {
  return useStudioSession().info;
}
