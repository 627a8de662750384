import { useMemo } from 'react';
import { FLAGS_FILE, type SiteFlags } from '@/shared/site/site-files';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import type { FlagSetting } from './flag-choices';

/** What decides the flags of the draft's `files`, or of the `live` site. */
export function useFlagSetting(site: 'files' | 'live'): FlagSetting {
  const { flags: declared, jurisdiction } = useStudio();
  const flags = useDraft((draft) => draft[site][FLAGS_FILE]) as Partial<SiteFlags> | undefined;
  return useMemo(
    () => ({ declared, forced: jurisdiction?.forcedFlags ?? {}, written: { enabled: {}, ...flags } }),
    [declared, jurisdiction, flags],
  );
}
