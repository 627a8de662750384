import { bareDomain } from './domain';
import type { TenantFile } from './schemas/tenant';

export function domainRouteOf(
  { domainRoute }: Pick<TenantFile, 'domainRoute'>,
  hostName: string,
): NonNullable<TenantFile['domainRoute']>[number] | undefined {
  return domainRoute?.find(({ domain }) => bareDomain(domain) === bareDomain(hostName));
}

/** The path of a `domainRoute`'s page, which may be written without its first slash. */
export function pathOfDomainPage(page = 'home'): string {
  return page === 'home' ? '/' : page.replace(/^\/?/, '/');
}
