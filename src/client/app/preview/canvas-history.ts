import { CANVAS_PATH } from '@/shared/features/studio/canvas';
import { showAddress } from './isolate';

export function canvasPage(): string {
  return (location.pathname.slice(CANVAS_PATH.length) || '/') + location.search;
}

let isAfterLink = false;

/** After a link, the site takes an edited route for a new page: it would scroll to the top and take the focus. */
export function forgetLink(): void {
  if (isAfterLink) dispatchEvent(new PopStateEvent('popstate'));
  isAfterLink = false;
}

/** A frame shares its tab's history, and Back belongs to the Studio. So no link or dialog here adds an entry. */
export function confineNavigation(onNavigate: () => void): void {
  history.pushState = (state: { sheet?: true } | null, _title, address) => {
    if (state?.sheet) return;
    history.replaceState(state, '', address);
    isAfterLink = true;
    onNavigate();
  };

  // After React's own handlers, for the links that are left to the browser.
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link?.href || event.defaultPrevented) return;
    event.preventDefault();
    if (link.origin !== location.origin) return void open(link.href, '_blank', 'noopener');
    if (!link.pathname.startsWith(CANVAS_PATH)) return;

    const isSamePage = link.pathname === location.pathname;
    showAddress(link.href);
    if (!isSamePage) scrollTo(0, 0);
    document.getElementById(link.hash.slice(1))?.scrollIntoView();
    onNavigate();
  });
}
