import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useRuntime } from '@/client/runtime/runtime';
import type { Output } from '@/shared/api/endpoints';
import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import { useStudio } from '../state/use-studio';

type Compared = Omit<Output<'revisionFiles'>, 'restored'> & { files: SiteFiles };

/** The live site and the site of a revision, both whole. It is read anew each time, since the live site moves. */
export function useRevision(revision: string): UseQueryResult<Compared> {
  const { api } = useRuntime();
  const site = useStudio().site.id;
  return useQuery({
    queryKey: ['revisionFiles', site, revision],
    queryFn: async () => {
      const { restored, ...compared } = await api('revisionFiles', { site, revision });
      return { ...compared, files: withFiles(compared.live, restored) };
    },
    staleTime: 0,
    gcTime: 0,
  });
}
