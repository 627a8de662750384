import { useEffect } from 'react';
import { CANVAS_UPDATED } from '@/shared/features/studio/canvas';
import { keyOfElement, SELECTABLE } from './block-boxes';

/** Less of a block than this counts as out of view. */
const GLIMPSE_PX = 120;

/** Each is a sign that the editor is scrolling the canvas for themselves. */
const TAKING_OVER = ['wheel', 'pointerdown', 'keydown'];

/** Keeps what is selected in view, also if it is drawn later. `scrollIntoView` would scroll the Studio too. */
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
    const [following, sizes] = [new AbortController(), new ResizeObserver(reveal)];
    const stop = (): void => {
      following.abort();
      sizes.disconnect();
    };
    const { signal } = following;
    sizes.observe(page.body);
    page.addEventListener(CANVAS_UPDATED, reveal, { signal });
    for (const name of TAKING_OVER) page.addEventListener(name, stop, { signal, passive: true });
    // A drag scrolls it too.
    document.addEventListener('pointerdown', stop, { signal });
    reveal();
    return stop;
  }, [page, key]);
}
