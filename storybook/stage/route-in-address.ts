import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { UPDATE_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { useRuntime } from '../../src/client/runtime/runtime';
import { UNKNOWN_ROUTE } from '../../src/shared/support/code-format';
import { routeAsGlobal } from '../../src/shared/support/storybook-link';

/** Lets a redirect pass before the address is written. */
const SETTLE_MS = 150;

/** Keeps the site's route and Storybook's address in step, so that a changed flag or a shared link keeps the page. */
export function RouteInAddress({ route }: { route: string }): null {
  const navigate = useNavigate();
  const here = useRuntime().assembly.findRoute(useLocation().pathname)?.path ?? UNKNOWN_ROUTE;
  const written = useRef(route);
  const follow = useEffectEvent(() => navigate(route));
  useEffect(() => {
    if (route === written.current) return;
    written.current = route;
    void follow();
  }, [route]);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (here === written.current) return;
      written.current = here;
      // A frame among other brands' would steer them all, as if it were the toolbar.
      if (window.frameElement?.hasAttribute('data-beside-others')) return;
      addons.getChannel().emit(UPDATE_GLOBALS, { globals: { route: routeAsGlobal(here) } });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [here]);
  return null;
}
