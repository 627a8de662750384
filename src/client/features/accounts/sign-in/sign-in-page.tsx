import { type ReactNode, useEffect } from 'react';
import { createPath, type Path, useLocation, useNavigate } from 'react-router-dom';
import { BlockList, useLandingBlocks } from '@/client/runtime/blocks';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { useCurrentRoute, useGates } from '@/client/runtime/use-gates';

/** `/login` and `/register`: the landing page with that modal open. A member just gets the landing page. */
export function SignInPage(): ReactNode {
  const modal = useCurrentRoute()?.path === '/register' ? 'register' : 'login';
  const location = useLocation();
  const username = new URLSearchParams(location.search).get('username') ?? undefined;
  // The page that sent a guest here is in the history's state, which no link from outside can set.
  const from = location.state as Path | null;
  const returnTo = from ? createPath(from) : undefined;
  const navigate = useNavigate();
  const { store } = useRuntime();
  const sessionKnown = useSiteState((state) => state.sessionKnown);
  const mayOpen = useGates().canReach({ modal });
  useEffect(() => {
    if (!sessionKnown) return;
    void navigate('/', { replace: true });
    const { modal: open, openModal } = store.getState();
    // A hand-off link has begun to sign in already.
    if (open?.modal === 'extraCheck') openModal({ ...open, returnTo });
    else if (mayOpen) openModal({ modal, props: { username }, returnTo });
  }, [sessionKnown, mayOpen, modal, username, returnTo, navigate, store]);
  return <BlockList blocks={useLandingBlocks('landing')} landing="landing" />;
}
