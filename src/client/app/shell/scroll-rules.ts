import { type RefObject, useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import type { Route } from '@/client/runtime/manifest';
import { useSiteState } from '@/client/runtime/runtime';

/** A new route starts at the top, with the focus. Back and Forward keep the place that the browser remembers. */
export function useScrollOnNavigation(route: Route | undefined, main: RefObject<HTMLElement | null>): void {
  const isHistoryMove = useNavigationType() === NavigationType.Pop;
  const closeModal = useSiteState((state) => state.closeModal);
  const shown = useRef(route);
  useEffect(() => {
    if (shown.current === route) return;
    shown.current = route;
    if (isHistoryMove) return closeModal();
    if (!location.hash) scrollTo(0, 0);
    if (!document.querySelector('[role=dialog]')) main.current?.focus({ preventScroll: true });
  }, [route, isHistoryMove, main, closeModal]);
}

/** Render this after the page, inside its Suspense boundary, so that it runs once the anchor exists. */
export function ScrollToAnchor(): null {
  const { hash, key } = useLocation();
  const isHistoryMove = useNavigationType() === NavigationType.Pop;
  useEffect(() => {
    if (!hash || isHistoryMove) return;
    // While a bar has the focus, scrolling leaves no room for it.
    document.querySelector<HTMLElement>('[data-bar] :focus')?.blur();
    const anchor = document.getElementById(hash.slice(1));
    if (anchor) anchor.scrollIntoView();
    else scrollTo(0, 0);
  }, [hash, key, isHistoryMove]);
  return null;
}
