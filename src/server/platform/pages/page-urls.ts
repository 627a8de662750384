import type { Tenant } from '@/server/tenants/tenant';

export function pageUrl(tenant: Tenant, origin: string, path: string, language: string): string {
  return origin + path + (language === tenant.defaultLanguage ? '' : `?lang=${language}`);
}

/** The page in each language, for `hreflang`. Without `?lang=` an address follows the visitor, so that is `x-default`. */
export function alternateUrls(
  tenant: Tenant,
  origin: string,
  path: string,
): [hreflang: string, url: string][] {
  return [
    ...tenant.languages.map((tag): [string, string] => [tag, pageUrl(tenant, origin, path, tag)]),
    ['x-default', origin + path],
  ];
}

export interface ListedPage {
  path: string;
  languages: readonly string[];
}
