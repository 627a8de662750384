import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { type Runtime, useSiteState } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';

type Prompt = 'login' | 'register' | 'forgotPassword';

/** Keeps where a way in leads while it is on screen. A reload runs no clean-up, so only then does that outlast it. */
export function useKeptPrompt(modal: Prompt): void {
  const returnTo = useSiteState((state) => state.modal?.returnTo);
  const { pathname } = useLocation();
  useEffect(() => {
    if (returnTo) session.set('signInPrompt', new URLSearchParams({ modal, returnTo, pathname }).toString());
    return () => session.remove('signInPrompt');
  }, [modal, returnTo, pathname]);
}

/** Opens the way in that a reload closed. Whoever has entered an address since then is going somewhere else. */
export function reopenPrompt({ store }: Runtime, mayOpen: (modal: Prompt) => boolean): void {
  const { modal, returnTo, pathname } = Object.fromEntries(new URLSearchParams(session.get('signInPrompt')));
  session.remove('signInPrompt');
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (pathname === location.pathname && load?.type !== 'navigate' && mayOpen(modal as Prompt))
    store.getState().openModal({ modal: modal as Prompt, returnTo });
}
