import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

const isShown = (element?: Element | null): element is HTMLElement =>
  Boolean(element?.getClientRects().length);

/**
 * Tells whether the inspector has anything in it. Where it takes the panel's place, the focus moves into it, and later
 * back to what opened it.
 */
export function useInspector(): { inspector: RefObject<HTMLElement | null>; isInspecting: boolean } {
  const inspector = useRef<HTMLElement>(null);
  const opener = useRef<Element>(null);
  const [isInspecting, setIsInspecting] = useState(false);

  useLayoutEffect(() => {
    const column = inspector.current;
    if (!column) return undefined;
    const note = (): void => setIsInspecting(column.hasChildNodes());
    const observer = new MutationObserver(note);
    observer.observe(column, { childList: true });
    note();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (isInspecting) {
      opener.current = activeElement;
      if (!isShown(activeElement)) inspector.current?.focus();
    } else if (activeElement === body || activeElement === inspector.current) {
      if (isShown(opener.current)) opener.current.focus();
    }
  }, [isInspecting]);

  return { inspector, isInspecting };
}
