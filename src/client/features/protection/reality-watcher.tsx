import { useQuery } from '@tanstack/react-query';
import { useSiteState } from '@/client/runtime/runtime';
import { useMemberQuery } from '@/client/runtime/use-api';
import { usePopup } from '@/client/runtime/use-popup';

/** Draws nothing. It keeps the member's protection fresh while they play, and brings up the reality check. */
export function RealityWatcher(): null {
  const { data } = useQuery({
    ...useMemberQuery('protection', {}),
    enabled: useSiteState((state) => !state.member?.forcedChange),
    refetchInterval: ({ state }) => state.data?.lookAgainInMs ?? false,
  });
  usePopup(data?.realityCheck.due && { modal: 'realityCheck' });
  return null;
}
