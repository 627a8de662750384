import { useMemo } from 'react';
import { flagValues } from '@/shared/tenant/resolve-flags';
import { flagStatesOf } from '../features/flag-choices';
import { useFlagSetting } from '../features/use-flag-setting';

/** Whether each flag is on in the draft, with its ancestors and the jurisdiction taken into account. */
export function useDraftFlags(): Record<string, boolean> {
  const setting = useFlagSetting('files');
  return useMemo(() => flagValues(flagStatesOf(setting)), [setting]);
}
