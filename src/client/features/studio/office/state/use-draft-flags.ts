import { useMemo } from 'react';
import { FLAGS_FILE, type SiteFlags } from '@/shared/site/site-files';
import { flagValues } from '@/shared/tenant/resolve-flags';
import { flagStatesOf } from '../features/flag-choices';
import { useDraft } from './use-draft';
import { useStudio } from './use-studio';

/** Whether each flag is on in the draft, with its ancestors and the jurisdiction taken into account. */
export function useDraftFlags(): Record<string, boolean> {
  const { flags: declared, jurisdiction } = useStudio();
  const written = useDraft(({ files }) => files[FLAGS_FILE] as Partial<SiteFlags> | undefined);
  return useMemo(
    () => flagValues(flagStatesOf({ declared, forced: jurisdiction?.forcedFlags ?? {}, written: { enabled: {}, ...written } })),
    [declared, jurisdiction, written],
  );
}
