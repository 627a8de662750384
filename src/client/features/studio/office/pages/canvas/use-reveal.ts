import { useEffect } from 'react';
import { CANVAS_UPDATED } from '@/shared/features/studio/canvas';
import { keyOfElement, SELECTABLE } from './block-boxes';

/** Less of a block than this counts as out of view. */
const GLIMPSE_PX = 120;

/** Long enough for a new or moved block to be drawn, and too short to fight someone who scrolls away. */
const FOLLOW_MS = 2500;

/** Scrolls the canvas to what has just been selected. `scrollIntoView` would scroll the Studio too. */
export function useReveal(page: Document, key: string | undefined): void {
  useEffect(() => {
    const frame = page.defaultView;
    if (!key || !frame) return;
    const reveal = (): void => {
      const element = [...page.querySelectorAll<HTMLElement>(SELECTABLE)].find(
        (each) => keyOfElement(each) === key,
      );
      const { y = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
      const seen = Math.min(y + height, frame.innerHeight) - Math.max(y, 0);
      if (height === 0 || seen >= Math.min(height - 1, GLIMPSE_PX)) return;
      const above = Math.max((frame.innerHeight - height) / 2, GLIMPSE_PX);
      const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
      frame.scrollBy({ top: y - above, behavior: isCalm ? 'instant' : 'smooth' });
    };
    const stop = (): void => page.removeEventListener(CANVAS_UPDATED, reveal);
    reveal();
    page.addEventListener(CANVAS_UPDATED, reveal);
    const timer = setTimeout(stop, FOLLOW_MS);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [page, key]);
}
