import { useEffect } from 'react';
import type { SiteMenuName } from '@/shared/tenant/menus';
import { useCanvasDocument } from '../preview/canvas-document';

/** Scrolls the canvas to where a menu is. */
export function useMenuOnCanvas(menu: SiteMenuName): void {
  const page = useCanvasDocument();
  useEffect(() => {
    const footer = menu === 'footer' ? page?.querySelector('[data-part="footer"]') : undefined;
    const view = page?.defaultView;
    view?.scrollTo({
      top: footer ? view.scrollY + footer.getBoundingClientRect().top - view.innerHeight / 4 : 0,
    });
  }, [menu, page]);
}
