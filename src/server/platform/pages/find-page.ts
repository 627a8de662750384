import type { Tenant } from '@/server/tenants/tenant';
import type { RouteFacts } from '@/shared/page-contract';
import { holds } from '@/shared/pages/holds';
import { normalPath } from '@/shared/pages/page-path';
import { gateOf } from '@/shared/pages/when';
import { type OwnPage, ownPagesOf } from '@/shared/pages/written-blocks';
import { checkGate, GUEST, isOffered } from '@/shared/tenant/gate';
import type { PageMetadata } from '@/shared/tenant/schemas/page';
import type { When } from '@/shared/tenant/schemas/when';
import type { Reader } from '../content/reader';
import type { ListedPage } from './page-urls';

/** A built-in page or one of the brand's own. */
export interface SitePage extends RouteFacts {
  metadata?: PageMetadata;
  when?: When;
  /** It is there to bring guests in: it has no menus, or members cannot open it. */
  isCampaign?: boolean;
}

function ownPage(page: OwnPage): SitePage {
  const { path, when, chrome } = page;
  const isCampaign = chrome === 'minimal' || when?.audience?.includes('member') === false;
  return { path, gate: gateOf(when), metadata: page, when, isCampaign };
}

function builtInPage(route: RouteFacts, { files }: Tenant): SitePage {
  const metadata = files['layout.json']?.builtInPages?.[route.path];
  return metadata ? { ...route, metadata } : route;
}

/** The page at a path, whether or not it is open. */
export function findPage(tenant: Tenant, link: string): SitePage | undefined {
  const route = tenant.definitions.findRoute(link);
  if (route) return builtInPage(route, tenant);
  const pages = ownPagesOf(tenant.files);
  const page = pages.size > 0 ? pages.get(normalPath(link)) : undefined;
  return page && ownPage(page);
}

/** A page is requested without a token, so the browser decides whether this visitor may see a member's page. */
export function isOpen({ gate, when }: SitePage, reader: Reader): boolean {
  return isOffered(gate, reader.tenant) && holds(when, reader);
}

/** The page, if search engines should know of it. */
export function listed(page: SitePage, tenant: Tenant, nowMs: number): ListedPage | undefined {
  if (page.unlisted || page.metadata?.noindex || !checkGate(page.gate, tenant, GUEST).open) return undefined;
  const languages = tenant.languages.filter((language) => holds(page.when, { tenant, language, nowMs }));
  return languages.length > 0 ? { path: page.path, languages } : undefined;
}

export function listedPages(tenant: Tenant, nowMs: number): ListedPage[] {
  return [
    ...tenant.definitions.routes.map((route) => builtInPage(route, tenant)),
    ...[...ownPagesOf(tenant.files).values()].map(ownPage),
  ].flatMap((page) => listed(page, tenant, nowMs) ?? []);
}
