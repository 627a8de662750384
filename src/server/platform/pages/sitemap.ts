import type { Tenant } from '@/server/tenants/tenant';
import type { RouteFacts } from '@/shared/page-contract';
import { checkGate, GUEST } from '@/shared/tenant/gate';
import { escapeMarkup } from './escape';
import { alternateUrls } from './page-urls';

/** Whether search engines should know of a page. */
export function isListed(route: RouteFacts | undefined, tenant: Tenant): boolean {
  return route !== undefined && !route.unlisted && checkGate(route.gate, tenant, GUEST).open;
}

export function robotsTxt(origin: string): string {
  return `User-agent: *\nDisallow: /wps/\nDisallow: /lgw/\n\nSitemap: ${origin}/sitemap.xml\n`;
}

export function sitemapXml(tenant: Tenant, origin: string, paths: readonly string[]): string {
  const entries = paths.map((path) => {
    const alternates = alternateUrls(tenant, origin, path).map(
      ([hreflang, url]) => `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${escapeMarkup(url)}"/>`,
    );
    return `<url><loc>${escapeMarkup(origin + path)}</loc>${alternates.join('')}</url>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    '</urlset>',
  ].join('\n');
}
