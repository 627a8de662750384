import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import { useMemberQuery, useSite } from '@/client/runtime/use-api';
import { useHasMinimalChrome } from '@/client/runtime/use-chrome';
import { usePopup } from '@/client/runtime/use-popup';

/** Draws nothing. It opens the popups for this viewer, unless they have closed them in this tab. */
export function PopupWatcher(): null {
  const sessionKnown = useSiteState((state) => state.sessionKnown);
  const { audience, facts } = useSiteState((state) => state.viewer);
  const group = audience === 'guest' ? 'guestPopups' : 'memberPopups';
  const [shownTo, setShownTo] = useState<string>();
  const { store } = useRuntime();
  // On a slow phone, the dialog that the address asks for can open later and take their place.
  useEffect(
    () =>
      store.subscribe(({ modal }, before) => {
        if (before.modal?.modal === 'popups' && modal && modal.modal !== 'popups') setShownTo(undefined);
      }),
    [store],
  );
  // Asking loads the HTTP client, which a guest's first page does without.
  const mayHaveAny = useSite().settings.hasGuestPopups || audience !== 'guest';
  const isMinimal = useHasMinimalChrome();
  const enabled =
    !isMinimal && sessionKnown && mayHaveAny && shownTo !== group && session.get(group) !== 'closed';
  const { data } = useQuery({ ...useMemberQuery('announcements', { types: 'PU' }), enabled });
  const executions = audience === 'guest' ? ['B'] : ['A', facts.includes('firstLogin') && 'F'];
  const popups = data?.popups.filter(({ execution }) => executions.includes(execution)) ?? [];
  usePopup(enabled && popups.length > 0 ? { modal: 'popups', props: { popups } } : undefined, () =>
    setShownTo(group),
  );
  return null;
}
