import { randomInt } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import type { Sites } from '@/server/tenants/serving/sites';
import type { Api, EndpointName } from '@/shared/api/endpoints';
import type { PageData, SiteRenderer } from '@/shared/page-contract';
import { CLOSURES } from '@/shared/tenant/system-status';
import { resolveWording } from '@/shared/wording/catalogue';
import type { Clock } from '../clock';
import type { Dispatch, LedgerHooks, Visit } from '../context';
import type { Db } from '../db/database';
import { NO_BROWSER } from '../http/browser';
import { encode } from '../http/encoded';
import type { SelfRequest } from '../http/self-request';
import { RETRY_AFTER_SECONDS } from '../http/send-error';
import { canonicalOrigin } from '../http/visit';
import type { Keyring } from '../keys/keyring';
import { digest } from '../tokens';
import type { ClientBuild } from './client-build';
import { renderDocument } from './document';
import { listed, type SitePage } from './find-page';
import type { Rendered } from './page-cache';
import { outsideSourcesOf, securityHeaders } from './security-headers';

export interface PageServices {
  renderer: SiteRenderer;
  build: ClientBuild;
  dispatch: Dispatch;
  db: Db;
  keys: Keyring;
  clock: Clock;
  requestSelf: SelfRequest;
  ledgerHooks: LedgerHooks;
  sites: Sites;
  log: FastifyBaseLogger;
}

type Call = [name: EndpointName, input: unknown];

const DAY_MS = 86_400_000;

/** Calls as any guest would make them. The page is shared, so the address of the one who caused it stays out. */
function guestApi(visit: Visit, language: string, services: PageServices): Api {
  const { dispatch, db, keys, clock, requestSelf, ledgerHooks, sites, log } = services;
  const context = {
    ...visit,
    ip: '',
    country: undefined,
    db,
    keys,
    language,
    nowMs: clock.nowMs(),
    browser: NO_BROWSER,
    warn: (message: string) => log.warn({ tenant: visit.tenant.id }, message),
    requestSelf,
    ledgerHooks,
    sites,
  };
  return (name, input) => dispatch(name, () => input, context);
}

/** Beyond its key in the cache, a page depends only on these answers, and on the date in its footer. */
function fingerprintOf(answers: unknown[], clock: Clock): string {
  return digest(JSON.stringify([answers, Math.floor(clock.nowMs() / DAY_MS)]));
}

function checkerOf(answers: PageData['answers'], clock: Clock, newApi: () => Api): Rendered['isCurrent'] {
  const calls = answers.map(([name, input]): Call => [name, input]);
  const fingerprint = fingerprintOf(
    answers.map(([, , value]) => value),
    clock,
  );
  return async () => {
    const api = newApi() as (...call: Call) => Promise<unknown>;
    return fingerprint === fingerprintOf(await Promise.all(calls.map((call) => api(...call))), clock);
  };
}

/** Renders a page for any guest, or without one the 404 or closed screen. */
export async function renderPage(
  visit: Visit,
  language: string,
  route: SitePage | undefined,
  services: PageServices,
): Promise<Rendered> {
  const { tenant, status } = visit;
  const { renderer, build, clock } = services;
  const newApi = (): Api => guestApi(visit, language, services);
  const api = newApi();
  const cdns = tenant.identity.imageCDNs ?? [];
  const page = await renderer.render({
    path: route?.path ?? '/404',
    api,
    language,
    wording: resolveWording(language, 'site', tenant),
    imageCdn: cdns[randomInt(cdns.length || 1)]?.replace(/\/$/, '') ?? '',
  });
  const { info: site } = await api('status', {});
  const origin = canonicalOrigin(visit);
  const html = renderDocument({
    tenant,
    site,
    origin,
    metadata: route?.metadata,
    path: route?.path,
    listed: route && listed(route, tenant, clock.nowMs()),
    page,
    renderer,
    build,
  });
  const httpStatus = status === 'normal' ? (route ? 200 : 404) : CLOSURES[status].httpStatus;
  const encoded = await encode(httpStatus, html, {
    ...securityHeaders(
      tenant,
      outsideSourcesOf(tenant),
      visit.protocol,
      route?.framed ? [origin] : undefined,
    ),
    'content-type': 'text/html; charset=utf-8',
    'content-language': language,
    // Private: a shared cache would hand an open page to a visitor from a blocked region.
    'cache-control': 'private, no-cache',
    vary: 'Accept-Encoding, Accept-Language, Cookie',
    ...(status === 'maintenance' && { 'retry-after': RETRY_AFTER_SECONDS }),
  });
  return { page: encoded, isCurrent: checkerOf(page.data.answers, clock, newApi) };
}
