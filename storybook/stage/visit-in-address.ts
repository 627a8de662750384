import { useEffect, useEffectEvent, useRef } from 'react';
import { createSearchParams, useLocation, useNavigate } from 'react-router-dom';
import { useRuntime } from '@/client/runtime/runtime';
import { useSite } from '@/client/runtime/use-api';
import { queryAsGlobal, routeAsGlobal } from '@/shared/support/storybook-link';
import { placeOf } from '@/shared/support/write-code';
import type { Audience } from '@/shared/tenant/gate';
import { setGlobals } from './set-globals';

/** Lets a redirect pass before the address is written. */
const SETTLE_MS = 150;

interface Props {
  /** With its query. */
  route: string;
  onSignIn: (persona: Audience) => void;
}

/** Keeps the site and Storybook's address in step, so that a changed flag or a shared link keeps the page, its filters and who is there. */
export function VisitInAddress({ route, onSignIn }: Props): null {
  const navigate = useNavigate();
  const { assembly, store } = useRuntime();
  const location = useLocation();
  const path = encodeURI(placeOf(assembly.findRoute(location.pathname, useSite())?.path, location).route);
  const search = createSearchParams(location.search).toString().replace(/^./, '?$&');
  const written = useRef(route);
  const follow = useEffectEvent(() => navigate(route));
  useEffect(() => {
    if (route === written.current) return;
    written.current = route;
    void follow();
  }, [route]);
  useEffect(() => {
    const left = written.current;
    if (path + search === left) return;
    const timer = setTimeout(() => {
      // A route chosen from outside meanwhile wins, though its page may not be drawn yet.
      if (written.current !== left) return;
      written.current = path + search;
      setGlobals({ route: routeAsGlobal(path), query: queryAsGlobal(search) });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [path, search]);
  useEffect(
    () =>
      store.subscribe(({ viewer }, before) => {
        if (viewer.audience !== before.viewer.audience) onSignIn(viewer.audience);
      }),
    [store, onSignIn],
  );
  return null;
}
