import type { Tenant } from '@/server/tenants/tenant';
import { withoutOwnDomain } from '@/shared/pages/links';
import { isPageFile, pathOfPageFile } from '@/shared/pages/page-files';
import { normalPath } from '@/shared/pages/page-path';
import { redirectsOf } from '@/shared/pages/redirects';
import { isServerPath } from '@/shared/pages/server-paths';
import { gateOf } from '@/shared/pages/when';
import { blocksIn, ownPagesOf } from '@/shared/pages/written-blocks';
import type { WrittenLink } from '@/shared/pages/written-link';
import { nearest, suggest } from '@/shared/suggest';
import { pathOfDomainPage } from '@/shared/tenant/domain-route';
import { type Findings, nameOf, quote } from '@/shared/tenant/findings';
import { isOffered } from '@/shared/tenant/gate';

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

/** The blocks' ids of each page that is made of blocks. */
function anchorsOf({ files }: Tenant): Map<string, string[]> {
  const anchors = new Map<string, string[]>([...ownPagesOf(files).keys()].map((path) => [path, ['content']]));
  for (const { block, page } of blocksIn(files)) if (block.id) anchors.get(page)?.push(block.id);
  return anchors;
}

/** Warnings, since the site works: it leaves out a banner, button or menu entry that leads nowhere. */
export function checkLinks(tenant: Tenant, findings: Findings, links: readonly WrittenLink[]): void {
  const [redirects, anchors] = [redirectsOf(tenant.files), anchorsOf(tenant)];
  const targets = new Map<string, string | undefined>();

  function problemOf(link: string, { file, inHtml }: WrittenLink): string | undefined {
    if (/^([a-z]+:|\?|$)/i.test(link)) return undefined;
    if (!/^[/#]/.test(link))
      return 'leads nowhere. Start it with "/" for a page of the site, or with https://.';
    const target = link.startsWith('#') ? isPageFile(file) && pathOfPageFile(file) : normalPath(link);
    if (!target || redirects.has(target) || (inHtml && isServerPath(target))) return undefined;
    const [anchor, ids] = [link.split('#')[1], anchors.get(target)];
    if (anchor && anchor !== 'top' && ids && !ids.includes(anchor))
      return `leads to no block: none on ${target} has that "id".${suggest(anchor, ids.slice(1))}`;
    if (!targets.has(target)) targets.set(target, problemWith(target, tenant));
    return targets.get(target);
  }

  // Most links are written many times. A lone anchor means another place on each page.
  const sound = new Set<string>();
  for (const written of links) {
    if (findings.isFullOfWarnings) return;
    const { link, file, path, inHtml } = written;
    if (inHtml && sound.has(link)) continue;
    const local = withoutOwnDomain(link, tenant.identity.domains);
    const problem = problemOf(local, { ...written, inHtml: inHtml || local !== link });
    if (problem) findings.warn(file, path, `${nameOf(path)}: ${quote(link)} ${problem}`);
    else if (!local.startsWith('#')) sound.add(link);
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
