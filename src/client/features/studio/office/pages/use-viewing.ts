import { useMemo, useState } from 'react';
import { flagValues } from '@/shared/tenant/resolve-flags';
import { flagName, flagStatesOf } from '../features/flag-choices';
import { useFlagSetting } from '../features/use-flag-setting';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import type { Viewing } from './why-hidden';

/** Who the canvas is showing the site to, and under which of the draft's flags. */
export function useViewing(): Viewing {
  const { languages, timeZone, flags: declared } = useStudio();
  const { persona, language } = useView();
  const setting = useFlagSetting('files');
  const flags = useMemo(() => flagValues(flagStatesOf(setting)), [setting]);
  const [nowMs] = useState(Date.now);
  return { persona, language, languages, flags, flagName: (id) => flagName(declared, id), timeZone, nowMs };
}
