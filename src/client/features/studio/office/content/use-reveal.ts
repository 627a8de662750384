import { useEffect, useEffectEvent } from 'react';
import { CANVAS_UPDATED } from '@/shared/features/studio/canvas';
import { useCanvasDocument } from '../preview/canvas-document';

/** A page's parts arrive after the canvas says that it has been updated. */
const PATIENCE_MS = 5000;

function elementOf(
  page: Document,
  anchor: string | undefined,
  words: string | undefined,
): Element | undefined {
  const named = [...page.querySelectorAll('main :is(h1, h2, h3, h4, img, a, button)')];
  const hasWords = (each: Element): boolean =>
    (each.getAttribute('alt') ?? each.textContent).trim() === words;
  return (anchor && page.getElementById(anchor)) || (words ? named.find(hasWords) : undefined);
}

/** Scrolls the canvas to an item when it is opened. The site marks no items, so it is found by its anchor or its words. */
export function useReveal(
  opened: string | undefined,
  anchor: string | undefined,
  words: string | undefined,
): void {
  const page = useCanvasDocument();
  const reveal = useEffectEvent((): boolean => {
    const [frame, box] = [page?.defaultView, page && elementOf(page, anchor, words)?.getBoundingClientRect()];
    if (!frame || !box?.height) return false;
    // `scrollIntoView` would scroll the Studio around the frame too.
    if (box.top < frame.innerHeight * 0.15 || box.top > frame.innerHeight * 0.7)
      frame.scrollBy({ top: box.top - frame.innerHeight * 0.3, behavior: 'instant' });
    return true;
  });

  useEffect(() => {
    if (!page || !opened) return undefined;
    const untilMs = Date.now() + PATIENCE_MS;
    const watcher = new MutationObserver(() => {
      if (Date.now() > untilMs || reveal()) watcher.disconnect();
    });
    const onUpdate = (): void => void reveal();
    if (!reveal()) watcher.observe(page.body, { childList: true, subtree: true });
    // Opening it may change the page, as when it moves to the top.
    page.addEventListener(CANVAS_UPDATED, onUpdate, { once: true });
    return () => {
      watcher.disconnect();
      page.removeEventListener(CANVAS_UPDATED, onUpdate);
    };
  }, [page, opened]);
}
