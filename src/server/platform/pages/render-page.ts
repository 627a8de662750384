import { randomInt } from 'node:crypto';
import type { Api } from '../../../shared/api/endpoints';
import type { SiteRenderer } from '../../../shared/page-contract';
import { CLOSURES } from '../../../shared/tenant/system-status';
import { resolveWording } from '../../../shared/wording/catalogue';
import type { Clock } from '../clock';
import type { Db } from '../db/database';
import { NO_BROWSER } from '../http/browser';
import type { Dispatch } from '../http/dispatch';
import type { SelfRequest } from '../http/self-request';
import { RETRY_AFTER_SECONDS } from '../http/send-error';
import { canonicalOrigin, type Visit } from '../http/visit';
import { siteInfo } from '../tenants/site-info';
import type { ClientBuild } from './client-build';
import { renderDocument } from './document';
import { type Encoded, encode } from '../http/encoded';
import { securityHeaders } from './security-headers';
import { isListed } from './sitemap';

export interface PageServices {
  renderer: SiteRenderer;
  build: ClientBuild;
  dispatch: Dispatch;
  db: Db;
  clock: Clock;
  requestSelf: SelfRequest;
}

/** Renders the page at `path` for any guest, or without a path the 404 or closed screen. */
export async function renderPage(
  visit: Visit,
  language: string,
  path: string | undefined,
  { renderer, build, dispatch, db, clock, requestSelf }: PageServices,
): Promise<Encoded> {
  const { tenant, status } = visit;
  // The result is shared between visitors, so the address of the one who caused it stays out.
  const context = {
    ...visit,
    ip: '',
    db,
    language,
    nowMs: clock.nowMs(),
    browser: NO_BROWSER,
    warn: console.warn,
    requestSelf,
  };
  const api: Api = (name, input) => dispatch(name, () => input, context);
  const cdns = tenant.identity.imageCDNs ?? [];
  const page = await renderer.render({
    path: path ?? '/404',
    api,
    language,
    wording: resolveWording(language, 'site', tenant.wording),
    imageCdn: cdns[randomInt(cdns.length || 1)]?.replace(/\/$/, '') ?? '',
  });
  const site = siteInfo(tenant, language);
  const origin = canonicalOrigin(visit);
  const html = renderDocument({
    tenant,
    site,
    origin,
    indexedPath: path && isListed(renderer.findRoute(path), tenant) ? path : undefined,
    page,
    renderer,
    build,
  });
  const httpStatus = status === 'normal' ? (path ? 200 : 404) : CLOSURES[status].httpStatus;
  return encode(httpStatus, html, {
    ...securityHeaders(
      tenant,
      visit.protocol,
      renderer.findRoute(path ?? '/404')?.framed ? origin : undefined,
    ),
    'content-type': 'text/html; charset=utf-8',
    'content-language': language,
    // Private: a shared cache would hand an open page to a visitor from a blocked region.
    'cache-control': 'private, no-cache',
    vary: 'Accept-Encoding, Accept-Language, Cookie',
    ...(status === 'maintenance' && { 'retry-after': RETRY_AFTER_SECONDS }),
  });
}
