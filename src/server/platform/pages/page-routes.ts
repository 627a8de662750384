import type { IncomingMessage, ServerResponse } from 'node:http';
import { parse } from 'cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { normalPath, redirected } from '@/shared/pages/page-path';
import { redirectsOf } from '@/shared/pages/redirects';
import { NOT_A_PAGE } from '@/shared/pages/server-paths';
import { SIGNED_IN_COOKIE } from '@/shared/storage-keys';
import { domainRouteOf, pathOfDomainPage } from '@/shared/tenant/domain-route';
import type { Visit } from '../context';
import { chooseLanguage } from '../http/choose-language';
import { sendEncoded } from '../http/encoded';
import { Refusal } from '../http/refusal';
import { CACHE, sendFile } from '../http/send-file';
import { canonicalOrigin } from '../http/visit';
import type { Metrics } from '../metrics';
import { findPage, isOpen, listedPages, type SitePage } from './find-page';
import type { PageCache } from './page-cache';
import { type PageServices, renderPage } from './render-page';
import { robotsTxt, sitemapXml } from './sitemap';

/** Sends the page if it is an open one that is in the cache, and says whether it did. */
export type SendCachedPage = (request: IncomingMessage, response: ServerResponse) => boolean;

interface Services extends PageServices {
  cache: PageCache;
  metrics: Metrics;
  visitOf: (request: IncomingMessage) => Visit | undefined;
}

export function pathOf(url: string): string {
  const queryStart = url.indexOf('?');
  return queryStart < 0 ? url : url.slice(0, queryStart);
}

/** A header holds only ASCII. What is already escaped stays as it is. */
export function asHeader(address: string): string {
  return address.replace(/[^!-~]+/g, encodeURIComponent);
}

/** It has the route's own path and never the query, so junk addresses cannot fill or bypass the cache. */
function keyOf({ tenant, protocol, host, status }: Visit, language: string, path?: string): string {
  return `${tenant.id} ${tenant.revision} ${protocol} ${host.name}${host.port} ${language} ${status} ${path}`;
}

export function registerPages(app: FastifyInstance, services: Services): SendCachedPage {
  const { cache, clock, metrics, visitOf } = services;

  function openPage({ tenant, status }: Visit, language: string, path: string): SitePage | undefined {
    const page = status === 'normal' ? findPage(tenant, path) : undefined;
    return page && isOpen(page, { tenant, language, nowMs: clock.nowMs() }) ? page : undefined;
  }

  /** Where the root of a domain leads, if not to the landing page. */
  function destinationOf(
    visit: Visit,
    language: string,
    { url = '', headers }: IncomingMessage,
  ): string | undefined {
    const opensOn = pathOf(url) === '/' && domainRouteOf(visit.tenant.identity, visit.host.name)?.page;
    if (!opensOn) return undefined;
    const path = pathOfDomainPage(opensOn);
    const page = openPage(visit, language, path);
    // Whoever has joined through a campaign is not sent back to it.
    const hasJoined = page?.isCampaign && parse(headers.cookie ?? '')[SIGNED_IN_COOKIE];
    return !page || page.path === '/' || hasJoined ? undefined : path;
  }

  /** The cache keeps this, so it is made here, where it holds on to no request. */
  function renderingOf(visit: Visit, language: string, page?: SitePage): () => ReturnType<typeof renderPage> {
    return () => {
      metrics.renders.inc();
      return renderPage(visit, language, page, services);
    };
  }

  async function servePage({ visit, url, raw }: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const askedPath = pathOf(url);
    const language = chooseLanguage(raw, visit.tenant.languages);
    const page = openPage(visit, language, askedPath);
    if (!page && NOT_A_PAGE.test(askedPath)) throw new Refusal(404, 'not_found');
    const destination = destinationOf(visit, language, raw);
    if (destination) return reply.redirect(asHeader(redirected(url, destination)));
    const movedTo =
      !page && visit.status === 'normal' && redirectsOf(visit.tenant.files).get(normalPath(askedPath));
    // Without a lifetime a browser keeps a 301 for ever, and a mistaken one could not be taken back.
    if (movedTo)
      return reply
        .header('cache-control', 'private, max-age=300')
        .redirect(asHeader(redirected(url, movedTo)), 301);

    const key = keyOf(visit, language, page?.path);
    const encoded = cache.find(key) ?? (await cache.add(key, renderingOf(visit, language, page)));
    return sendEncoded(encoded, raw, reply.hijack().raw);
  }

  app.get('/', servePage);
  app.get('/*', servePage);

  app.get('/robots.txt', ({ visit }, reply) =>
    sendFile(reply, 'text/plain; charset=utf-8', CACHE.briefly, robotsTxt(canonicalOrigin(visit))),
  );
  app.get('/sitemap.xml', ({ visit }, reply) => {
    const xml = sitemapXml(visit.tenant, canonicalOrigin(visit), listedPages(visit.tenant, clock.nowMs()));
    return sendFile(reply, 'application/xml', CACHE.briefly, xml);
  });

  return (request, response) => {
    const askedPath = pathOf(request.url ?? '');
    const visit = request.method === 'GET' && !NOT_A_PAGE.test(askedPath) && visitOf(request);
    if (!visit) return false;
    const language = chooseLanguage(request, visit.tenant.languages);
    const page = !destinationOf(visit, language, request) && openPage(visit, language, askedPath);
    const encoded = page && cache.find(keyOf(visit, language, page.path));
    if (!encoded) return false;
    sendEncoded(encoded, request, response);
    metrics.countCachedPage(visit.tenant.id);
    return true;
  };
}
