import type { Tenant } from '@/server/tenants/tenant';
import { linksIn } from '@/shared/pages/links';
import { normalPath } from '@/shared/pages/page-path';
import { redirectsOf } from '@/shared/pages/redirects';
import { isServerPath } from '@/shared/pages/server-paths';
import { gateOf } from '@/shared/pages/when';
import { ownPagesOf } from '@/shared/pages/written-blocks';
import { nearest } from '@/shared/suggest';
import { pathOfDomainPage } from '@/shared/tenant/domain-route';
import { type Findings, quote } from '@/shared/tenant/findings';
import { isOffered } from '@/shared/tenant/gate';
import { nameOf } from '../reading/read-settings';

/** Why a path is no page of this brand. It ends a sentence that starts with the path. */
function problemWith(path: string, tenant: Tenant): string | undefined {
  const { files, definitions } = tenant;
  const own = ownPagesOf(files);
  const page = own.get(path);
  const route = page ? { gate: gateOf(page.when) } : definitions.findRoute(path);
  if (route)
    return isOffered(route.gate, tenant) ? undefined : 'is a page that is switched off for this brand.';
  const meant = nearest(path, [...own.keys(), ...definitions.routes.map((each) => each.path)]);
  return `is not a page of this site.${meant ? ` Did you mean "${meant}"?` : ''}`;
}

/** Warnings, since the site works: it leaves out a banner, button or menu entry that leads nowhere. */
export function checkLinks(tenant: Tenant, findings: Findings): void {
  const redirects = redirectsOf(tenant.files);
  // Most links are written many times.
  const sound = new Set<string>();
  for (const { link, file, path, inHtml } of linksIn(tenant.files, tenant.definitions)) {
    if (findings.isFullOfWarnings) return;
    if (sound.has(link) || /^([a-z]+:|[#?]|$)/i.test(link)) continue;
    const target = normalPath(link);
    if (redirects.has(target) || (inHtml && isServerPath(target))) continue;
    const problem = link.startsWith('/')
      ? problemWith(target, tenant)
      : 'leads nowhere. Start it with "/" for a page of the site, or with https://.';
    if (!problem) {
      sound.add(link);
      continue;
    }
    const outcome = inHtml || path[0] === 'redirects' ? '' : ' What links to it is not shown.';
    findings.warn(file, path, `${nameOf(path)}: ${quote(link)} ${problem}${outcome}`);
  }
}

export function checkDomainPages(tenant: Tenant, findings: Findings): void {
  tenant.identity.domainRoute?.forEach(({ page }, index) => {
    const path = normalPath(pathOfDomainPage(page));
    const problem = problemWith(path, tenant);
    if (!problem) return;
    const exists = ownPagesOf(tenant.files).has(path) || tenant.definitions.findRoute(path);
    const place = ['domainRoute', index, 'page'];
    findings[exists ? 'warn' : 'error']('tenant.json', place, `domainRoute: ${quote(page)} ${problem}`);
  });
}
