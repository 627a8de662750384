import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { memoise } from '@/shared/memoise';
import { domainRouteOf } from '@/shared/tenant/domain-route';
import { isOffered } from '@/shared/tenant/gate';
import type { Visit } from '../context';
import { chooseLanguage } from '../http/choose-language';
import { sendEncoded } from '../http/encoded';
import { Refusal } from '../http/refusal';
import { CACHE, sendFile } from '../http/send-file';
import { canonicalOrigin } from '../http/visit';
import type { Metrics } from '../metrics';
import type { PageCache } from './page-cache';
import { type PageServices, renderPage } from './render-page';
import { isListed, robotsTxt, sitemapXml } from './sitemap';

/** A miss under these is a call or a file, and an HTML page would only confuse whoever asked. */
const NOT_A_PAGE = /^\/(wps|lgw|lotto\/lgw|ofrep|sandbox|assets|art|brand)\//;

/** Sends the page if it is an open one that is in the cache, and says whether it did. */
export type SendCachedPage = (request: IncomingMessage, response: ServerResponse) => boolean;

interface Services extends PageServices {
  cache: PageCache;
  metrics: Metrics;
  visitOf: (request: IncomingMessage) => Visit | undefined;
}

function pathOf(url: string): string {
  const queryStart = url.indexOf('?');
  return queryStart < 0 ? url : url.slice(0, queryStart);
}

/** It has the route's own path and never the query, so junk addresses cannot fill or bypass the cache. */
function keyOf({ tenant, protocol, host, status }: Visit, language: string, path?: string): string {
  return `${tenant.id} ${tenant.revision} ${protocol} ${host.name}${host.port} ${language} ${status} ${path}`;
}

export function registerPages(app: FastifyInstance, services: Services): SendCachedPage {
  const { renderer, cache, metrics, visitOf } = services;
  const findRoute = memoise(renderer.findRoute);

  function openPath({ tenant, status }: Visit, path: string): string | undefined {
    const route = status === 'normal' ? findRoute(path) : undefined;
    // A page is requested without a token, so the browser decides whether this visitor may see a member's page.
    return route && (!route.gate || isOffered(route.gate, tenant)) ? route.path : undefined;
  }

  /** Where the root of a domain leads, if not to the landing page. */
  function destinationOf(visit: Visit, askedPath: string): string | undefined {
    const opensOn = askedPath === '/' && domainRouteOf(visit.tenant.identity, visit.host.name)?.page;
    return opensOn && opensOn !== 'home' ? openPath(visit, `/${opensOn}`) : undefined;
  }

  /** The cache keeps this, so it is made here, where it holds on to no request. */
  function renderingOf(visit: Visit, language: string, path?: string): () => ReturnType<typeof renderPage> {
    return () => {
      metrics.renders.inc();
      return renderPage(visit, language, path, services);
    };
  }

  async function servePage({ visit, url, raw }: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const askedPath = pathOf(url);
    const path = openPath(visit, askedPath);
    if (!path && NOT_A_PAGE.test(askedPath)) throw new Refusal(404, 'not_found');
    const destination = destinationOf(visit, askedPath);
    if (destination) return reply.redirect(destination + url.slice(askedPath.length));

    const language = chooseLanguage(raw, visit.tenant.languages);
    const key = keyOf(visit, language, path);
    const page = cache.find(key) ?? (await cache.add(key, renderingOf(visit, language, path)));
    return sendEncoded(page, raw, reply.hijack().raw);
  }

  app.get('/', servePage);
  app.get('/*', servePage);

  app.get('/robots.txt', ({ visit }, reply) =>
    sendFile(reply, 'text/plain; charset=utf-8', CACHE.briefly, robotsTxt(canonicalOrigin(visit))),
  );
  app.get('/sitemap.xml', ({ visit }, reply) => {
    const paths = renderer.routes.filter((route) => isListed(route, visit.tenant)).map(({ path }) => path);
    return sendFile(
      reply,
      'application/xml',
      CACHE.briefly,
      sitemapXml(visit.tenant, canonicalOrigin(visit), paths),
    );
  });

  return (request, response) => {
    const askedPath = pathOf(request.url ?? '');
    const visit = request.method === 'GET' && findRoute(askedPath) && visitOf(request);
    const path = visit && !destinationOf(visit, askedPath) && openPath(visit, askedPath);
    const page = path && cache.find(keyOf(visit, chooseLanguage(request, visit.tenant.languages), path));
    if (!page) return false;
    sendEncoded(page, request, response);
    metrics.countCachedPage(visit.tenant.id);
    return true;
  };
}
