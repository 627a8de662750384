import type { SiteInfo } from '@/shared/api/site-info';
import type { PreviewLook } from '@/shared/features/studio/endpoints/previews';

/** Makes the function that writes into the canvas's `<head>` what the server writes into a page's. */
export function lookWriter(): (look: PreviewLook, site: SiteInfo) => void {
  const sheet = Object.assign(document.createElement('link'), { rel: 'stylesheet' });
  const [theme, own] = [document.createElement('style'), document.createElement('style')];
  document.head.prepend(sheet, theme);
  // The components' styles go at the end of the head, and the brand's own must come after them.
  document.body.before(own);

  return ({ themeCss, ownCss, sheetUrl }, { language, direction }) => {
    // Setting the same value again would style the whole page anew, or load its fonts again.
    const html = document.documentElement;
    if (html.lang !== language || html.dir !== direction)
      Object.assign(html, { lang: language, dir: direction });
    if (theme.textContent !== themeCss) theme.textContent = themeCss;
    if (own.textContent !== ownCss) own.textContent = ownCss;
    if (sheetUrl && sheet.getAttribute('href') !== sheetUrl) sheet.href = sheetUrl;
  };
}
