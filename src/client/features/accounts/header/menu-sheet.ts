import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useBackButton } from '@/client/ui/use-back-button';

/** Closing steps back in the history, which would undo any scrolling of the page since the menu opened. */
function holdPageStill(event: WheelEvent | TouchEvent): void {
  const list = event.target instanceof Element ? event.target.closest('[role=menu]') : null;
  const isZoom = 'touches' in event ? event.touches.length > 1 : event.ctrlKey;
  if (!isZoom && !(list && list.scrollHeight > list.clientHeight)) event.preventDefault();
}

/** Draws nothing. Inside an open menu, it has Back close that like a sheet, and so does a move to another page. */
export function MenuSheet({ onClose }: { onClose: () => void }): null {
  useBackButton(onClose);
  // The address is ahead of the router while a page loads, and a menu that opens then belongs to that page.
  const [openedAt] = useState(location.pathname);
  const { pathname } = useLocation();
  const closeIfLeft = useEffectEvent(() => {
    if (location.pathname !== openedAt) onClose();
  });
  useEffect(() => closeIfLeft(), [pathname]);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['wheel', 'touchmove'] as const)
      addEventListener(type, holdPageStill, { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return null;
}
