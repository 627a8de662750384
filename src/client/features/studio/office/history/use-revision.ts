import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useRuntime } from '@/client/runtime/runtime';
import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import { useStudio } from '../state/use-studio';

/** The live site and the site of a revision, both whole. It is read anew each time, since the live site moves. */
export function useRevision(
  revision: string,
): UseQueryResult<{ live: SiteFiles; files: SiteFiles; version: string }> {
  const { api } = useRuntime();
  const site = useStudio().site.id;
  return useQuery({
    queryKey: ['revisionFiles', site, revision],
    queryFn: async () => {
      const { live, version, restored } = await api('revisionFiles', { site, revision });
      return { live, version, files: withFiles(live, restored) };
    },
    staleTime: 0,
    gcTime: 0,
  });
}
