import { deepEqual } from 'fast-equals';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { CANVAS_UPDATED } from '@/shared/features/studio/canvas';
import { type Layout, measure } from './block-boxes';

/** Follows the blocks on the canvas as it scrolls, resizes and is redrawn. */
export function useLayout(page: Document, overlay: Element | null): Layout | undefined {
  const [layout, setLayout] = useState<Layout>();
  useEffect(() => {
    if (!overlay) return;
    const read = (): void => {
      const now = measure(page, overlay);
      // In the same frame, or the outlines would trail behind a scroll.
      flushSync(() => setLayout((before) => (deepEqual(before, now) ? before : now)));
    };
    let request = 0;
    const readSoon = (): void => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(read);
    };
    const [sizes, changes] = [new ResizeObserver(readSoon), new MutationObserver(readSoon)];
    for (const element of [overlay, page.body, page.defaultView?.frameElement])
      if (element) sizes.observe(element);
    changes.observe(page, { subtree: true, childList: true });
    page.addEventListener('scroll', read);
    page.addEventListener(CANVAS_UPDATED, readSoon);
    return () => {
      cancelAnimationFrame(request);
      sizes.disconnect();
      changes.disconnect();
      page.removeEventListener('scroll', read);
      page.removeEventListener(CANVAS_UPDATED, readSoon);
    };
  }, [page, overlay]);
  return layout;
}
