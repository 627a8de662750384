import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useDeferredValue, useMemo } from 'react';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { useMemberQuery, useSite } from '@/client/runtime/use-api';
import { FLAGS_FILE } from '@/shared/site/site-files';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { flagName, type FlagSetting, type FlagStates, flagStatesOf, isSwitchedOn } from './flag-choices';
import { type Outcome, outcomesOf } from './switch-outcome';
import { useFlagSetting } from './use-flag-setting';

export interface Flags {
  setting: FlagSetting;
  states: FlagStates;
  nameOf: (id: string) => string;
  /** Whether its switch stands otherwise than on the live site. */
  isChanged: (id: string) => boolean;
  /** Undefined until the site's parts have arrived. */
  outcomeOf?: (id: string) => Outcome;
  /** Set if they could not be had. */
  retry?: () => void;
  set: (id: string, on: boolean) => void;
}

export function useFlags(): Flags {
  const { flags: declared } = useStudio();
  const { partsOf } = useStaffSession();
  const [id, version, edit] = useDraft((draft) => [draft.id, draft.version, draft.edit] as const);
  const [setting, liveSetting] = [useFlagSetting('files'), useFlagSetting('live')];

  const { data, isError, refetch } = useQuery({
    ...useMemberQuery('draftSituations', { id, version, brand: useSite().id }),
    placeholderData: keepPreviousData,
  });
  const site = data?.[0]?.draft ?? data?.[0]?.live;
  // Working out every switch's outcome takes a moment, which the one that was pressed need not wait for.
  const outcomeOf = useDeferredValue(
    useMemo(() => site && outcomesOf(setting, site, partsOf), [setting, site, partsOf]),
  );
  const nameOf = (flag: string): string => flagName(declared, flag);

  return {
    setting,
    states: flagStatesOf(setting),
    nameOf,
    isChanged: (flag) => isSwitchedOn(setting, flag) !== isSwitchedOn(liveSetting, flag),
    outcomeOf,
    retry: isError ? () => void refetch() : undefined,
    set(flag, on) {
      // Switching back leaves nothing to publish.
      const isAsLive = !(flag in setting.forced) && on === isSwitchedOn(liveSetting, flag);
      const value = isAsLive ? liveSetting.written.enabled[flag] : on;
      const label = `Turn ${on ? 'on' : 'off'} “${nameOf(flag)}”`;
      edit(FLAGS_FILE, ['enabled', flag], value, { label });
    },
  };
}
