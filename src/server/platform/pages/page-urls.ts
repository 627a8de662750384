import type { Tenant } from '@/server/tenants/tenant';

/** A page that search engines should know of. */
export interface ListedPage {
  path: string;
  /** Those that it exists in. */
  languages: readonly string[];
}

export function pageUrl(
  tenant: Tenant,
  origin: string,
  { path, languages }: ListedPage,
  language: string,
): string {
  // Without `?lang=` an address follows the visitor, who may then ask for a language that the page lacks.
  const isPlain = language === tenant.defaultLanguage && languages.length === tenant.languages.length;
  return origin + encodeURI(path) + (isPlain ? '' : `?lang=${language}`);
}

/** The address for a visitor whose language is not known. */
export function defaultUrl(tenant: Tenant, origin: string, page: ListedPage): string {
  return pageUrl(tenant, origin, page, page.languages[0] ?? tenant.defaultLanguage);
}

/** The page in each of its languages, for `hreflang`. */
export function alternateUrls(
  tenant: Tenant,
  origin: string,
  page: ListedPage,
): [hreflang: string, url: string][] {
  return [
    ...page.languages.map((tag): [string, string] => [tag, pageUrl(tenant, origin, page, tag)]),
    ['x-default', defaultUrl(tenant, origin, page)],
  ];
}
