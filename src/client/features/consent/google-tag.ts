declare global {
  interface Window {
    dataLayer?: unknown[];
  }
}

const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params -- The tag ignores a command that is a plain array.
  (window.dataLayer ??= []).push(arguments);
};

/** The notice asks about measurement only, so the three signals for advertising stay denied. */
const NOTHING_GRANTED = {
  analytics_storage: 'denied',
  ad_storage: 'denied',
  ad_user_data: 'denied',
  ad_personalization: 'denied',
};

let lastPage: string | undefined;

function setConsent(id: string, isGranted: boolean): void {
  Object.assign(window, { [`ga-disable-${id}`]: !isGranted });
  gtag('consent', 'update', { analytics_storage: isGranted ? 'granted' : 'denied' });
}

/** Left to itself the tag would send the whole address, and the whole address of the page before. */
function setPage(route: string): void {
  const page_referrer = lastPage ?? (document.referrer && `${new URL(document.referrer).origin}/`);
  lastPage = location.origin + route;
  gtag('set', { page_location: lastPage, page_referrer });
}

/** Counts a view of a route for a visitor who has agreed, and loads the tag at the first. */
export function countPageView(id: string, route: string): void {
  const isLoaded = lastPage !== undefined;
  if (!isLoaded) gtag('consent', 'default', NOTHING_GRANTED);
  if (Reflect.get(window, `ga-disable-${id}`) !== false) setConsent(id, true);
  setPage(route);
  if (!isLoaded) {
    gtag('js', new Date());
    gtag('config', id, { send_page_view: false });
    const src = `https://www.googletagmanager.com/gtag/js?id=${id}`;
    document.head.append(Object.assign(document.createElement('script'), { async: true, src }));
  }
  gtag('event', 'page_view');
}

/** For a visitor who changes their mind. */
export function silenceGoogleTag(id: string): void {
  if (lastPage !== undefined) setConsent(id, false);
}
