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
    Object.assign(document.documentElement, { lang: language, dir: direction });
    // Setting the same text again would load its fonts again.
    if (theme.textContent !== themeCss) theme.textContent = themeCss;
    if (own.textContent !== ownCss) own.textContent = ownCss;
    if (sheetUrl && sheet.getAttribute('href') !== sheetUrl) sheet.href = sheetUrl;
  };
}
