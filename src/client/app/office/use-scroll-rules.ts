import { type RefObject, useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

const USER_SCROLL_EVENTS = ['wheel', 'touchstart', 'keydown', 'pointerdown'];

/** Restores a scroll position. It retries as the page grows, until it succeeds or the user scrolls. */
function returnTo(top: number, signal: AbortSignal, onSettled: () => void): void {
  const settle = (): void => {
    growth.disconnect();
    onSettled();
  };
  const attempt = (): void => {
    scrollTo(0, top);
    if (Math.abs(scrollY - top) <= 1) settle();
  };
  const growth = new ResizeObserver(attempt);
  growth.observe(document.documentElement);
  for (const move of USER_SCROLL_EVENTS) addEventListener(move, settle, { signal });
  signal.addEventListener('abort', () => growth.disconnect());
  attempt();
}

/**
 * Another page opens at its top with the focus, and the next page of a list at the top of its card. Back and Forward return
 * to where one was. The browser would try that too soon, before the page has been drawn.
 */
export function useScrollRules(main: RefObject<HTMLElement | null>): void {
  const { key, pathname, search } = useLocation();
  const move = useNavigationType();
  const places = useRef(new Map<string, number>());
  const shown = useRef({ pathname, search });
  const pressedCard = useRef<Element | null>(null);

  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    return () => void (history.scrollRestoration = 'auto');
  }, []);

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { pathname, search };
    const leaving = new AbortController();
    const { signal } = leaving;
    const place = move === NavigationType.Pop ? places.current.get(key) : undefined;
    let isReturning = place !== undefined;
    const note = (): void => void (isReturning || places.current.set(key, scrollY));

    if (pathname !== before.pathname) main.current?.focus({ preventScroll: true });
    if (place !== undefined) returnTo(place, signal, () => (isReturning = false));
    else if (pathname !== before.pathname) scrollTo(0, 0);
    else if (move === NavigationType.Push && search !== before.search) {
      const cardTop = pressedCard.current?.getBoundingClientRect().top ?? -scrollY;
      if (cardTop < 0) scrollBy(0, cardTop);
    }

    const notePress = ({ target }: Event): void => {
      pressedCard.current = target instanceof Element ? target.closest('main section') : null;
      note();
    };
    note();
    addEventListener('scroll', note, { signal });
    addEventListener('click', notePress, { signal, capture: true });
    return () => leaving.abort();
  }, [key, pathname, search, move, main]);
}
