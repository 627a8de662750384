import { useEffect, useEffectEvent } from 'react';
import { CANVAS_PATH } from '@/shared/features/studio/canvas';
import { useEditor } from '../editor-store';
import { keyOfElement, SELECTABLE } from './block-boxes';

const CONTROLS = 'a, button, input, select, textarea, summary, label';

/** The frame's elements belong to another window, so `instanceof` cannot tell them. */
const closest = ({ target }: Event, selector: string): HTMLElement | undefined =>
  (target as Partial<HTMLElement> | null)?.closest?.<HTMLElement>(selector) ?? undefined;

/** The key of what a click here would select. The links and buttons of the header and the footer go on working. */
function keyAt(event: Event): string | undefined {
  const element = closest(event, SELECTABLE);
  const isControl = element && !element.dataset.place && closest(event, CONTROLS);
  return element && !isControl ? keyOfElement(element) : undefined;
}

function siteLinkAt(event: Event): string | undefined {
  const link = closest(event, 'a[href]') as HTMLAnchorElement | undefined;
  if (link?.origin !== location.origin || link.pathname === link.ownerDocument.location.pathname)
    return undefined;
  // A link in rich text lacks the frame's prefix.
  return (link.pathname.replace(CANVAS_PATH, '') || '/') + link.search;
}

/** Makes a click on a block select it, in place of whatever it would do for a visitor. `link` is the page that it was on. */
export function useCanvasPointer(page: Document, onSelect: (key: string, link?: string) => void): void {
  const select = useEffectEvent(onSelect);
  useEffect(() => {
    const onOver = (event: Event): void => useEditor.setState({ hovered: keyAt(event) });
    const onClick = (event: Event): void => {
      const key = keyAt(event);
      if (!key) return;
      // A question still opens, since its answer could not be seen otherwise.
      if (!closest(event, 'summary')) event.preventDefault();
      event.stopPropagation();
      select(key, siteLinkAt(event));
    };
    const onOverStudio = (event: Event): void => {
      if (!closest(event, '[data-hovers], iframe')) useEditor.setState({ hovered: undefined });
    };
    page.addEventListener('pointerover', onOver);
    page.addEventListener('click', onClick, true);
    document.addEventListener('pointerover', onOverStudio);
    return () => {
      page.removeEventListener('pointerover', onOver);
      page.removeEventListener('click', onClick, true);
      document.removeEventListener('pointerover', onOverStudio);
    };
  }, [page]);
}
