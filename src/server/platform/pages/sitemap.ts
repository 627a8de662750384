import type { Tenant } from '@/server/tenants/tenant';
import { escapeMarkup } from './escape';
import { alternateUrls, defaultUrl, type ListedPage } from './page-urls';

export function robotsTxt(origin: string): string {
  return `User-agent: *\nDisallow: /wps/\nDisallow: /lgw/\n\nSitemap: ${origin}/sitemap.xml\n`;
}

export function sitemapXml(tenant: Tenant, origin: string, pages: readonly ListedPage[]): string {
  const entries = pages.map((page) => {
    const alternates = alternateUrls(tenant, origin, page).map(
      ([hreflang, url]) => `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${escapeMarkup(url)}"/>`,
    );
    return `<url><loc>${escapeMarkup(defaultUrl(tenant, origin, page))}</loc>${alternates.join('')}</url>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    '</urlset>',
  ].join('\n');
}
