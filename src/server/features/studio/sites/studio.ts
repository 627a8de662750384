import type { CallContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { Refusal } from '@/server/platform/http/refusal';
import { homesReached } from '@/server/platform/staff-reach';
import { isFamily } from '@/server/tenants/compile/layer';
import type { Sites } from '@/server/tenants/serving/sites';
import type { Definitions } from '@/shared/definitions/assemble';

/** What drafting and publishing need, whether a call or a command asks for it. */
export interface Studio {
  db: Db;
  nowMs: number;
  definitions: Definitions;
  sites: Pick<Sites, 'directory' | 'sandbox' | 'versionOf' | 'missingFilesOf'>;
  /** The brand that a family's draft is shown and checked as. */
  brand: string;
  /** The ids of the brands that a site's changes reach. */
  brandsOf: (site: string) => string[];
}

export function studioOf({
  db,
  nowMs,
  tenant,
  sites,
}: Pick<CallContext, 'db' | 'nowMs' | 'tenant' | 'sites'>): Studio {
  const brandsOf = (site: string): string[] =>
    isFamily(site) ? sites.brandsBelow(site).map(({ id }) => id) : [site];
  return { db, nowMs, definitions: tenant.definitions, sites, brand: tenant.id, brandsOf };
}

/** The site that a call names, which is the brand by default. */
export function siteNamed(context: CallContext, site = context.tenant.id): string {
  if (!homesReached(context).includes(site)) throw new Refusal(404, 'site_unknown');
  return site;
}

/** Who is doing something, for the history and the audit log. */
export interface Actor {
  username: string;
  ip: string;
}

export function actorOf({ staff, ip }: CallContext): Actor {
  return { username: staff?.username ?? '', ip };
}
