import { useSuspenseQuery } from '@tanstack/react-query';
import { useMemberQuery } from '@/client/runtime/use-api';
import type { Output } from '@/shared/api/endpoints';
import { useStudio } from './use-studio';

const FRESH_MS = 60_000;

/** What the site depends on that no draft can change. */
export function useFacts(): Output<'studioFacts'> {
  const { site } = useStudio();
  const query = useMemberQuery('studioFacts', { site: site.isFamily ? site.id : undefined });
  return useSuspenseQuery({ ...query, staleTime: FRESH_MS }).data;
}
