import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { callContextOf } from '@/server/platform/http/api-routes';
import { fromQuery } from '@/server/platform/http/read-input';
import { Refusal } from '@/server/platform/http/refusal';
import { messageOf } from '@/server/platform/http/send-error';
import { limitConcurrency } from '@/server/platform/limit-concurrency';
import { pathOf } from '@/server/platform/pages/page-routes';
import type { PageServices } from '@/server/platform/pages/render-page';
import { accessRule } from '@/server/tenants/access';
import type { Endpoint } from '@/shared/api/endpoint';
import type { EndpointName } from '@/shared/api/endpoints';
import { NOT_A_PAGE } from '@/shared/pages/server-paths';
import { CLOSURES } from '@/shared/tenant/system-status';
import { baseOf, findLink, LINK_ROUTE } from './links';
import { noticePage } from './notices';
import { previewApi, previewContext, previewRefusal } from './preview-api';
import { previewHeaders } from './preview-headers';
import { sharedPage, type SharedPreview } from './shared-page';
import { sharedDraft } from './shown-tenant';

type Request = FastifyRequest<{ Params: { token: string; '*'?: string } }>;

const HTML = 'text/html; charset=utf-8';

async function openPreview(
  request: Request,
  reply: FastifyReply,
  { db, clock }: PageServices,
): Promise<SharedPreview> {
  const context = callContextOf(request, reply, db, clock);
  // Worked out again, since maintenance, which a preview ignores, hides a block in the visit's status.
  const status = accessRule(false, context.tenant.operations.regions)(context.ip, context.country);
  if (status !== 'normal') throw new Refusal(CLOSURES[status].httpStatus, CLOSURES[status].errorCode);

  const { token } = request.params;
  const link = await findLink(context, token);
  const shown = link && (await sharedDraft(context, link.draftId));
  if (!shown) throw new Refusal(404, 'preview_ended');
  return { context: previewContext(context, shown.tenant), base: baseOf(token), shows: shown.shows };
}

function answerCall(
  { context, base }: SharedPreview,
  path: string,
  query: unknown,
  { dispatch }: PageServices,
): Promise<unknown> {
  const endpoints = Object.entries<Endpoint>(context.tenant.definitions.endpoints);
  const [name, endpoint] = endpoints.find(([, each]) => each.method === 'GET' && each.path === path) ?? [];
  if (!endpoint) throw previewRefusal();
  return previewApi(dispatch, context, base)(name as EndpointName, fromQuery(endpoint.request, query));
}

/** Everything under a preview link: its pages, and the players' calls at their usual paths. */
export function registerSharedPreviews(app: FastifyInstance, services: PageServices): void {
  // No preview is cached, and a link that goes round must not slow the live site.
  const inTurn = limitConcurrency(1);

  async function serve(request: Request, reply: FastifyReply): Promise<unknown> {
    const { visit } = request;
    const address = request.url.replace(/^\/[^/]*\/[^/?]*\/?/, '/');
    const path = pathOf(address);
    if (NOT_A_PAGE.test(path)) {
      const preview = await openPreview(request, reply, services);
      return { success: true, value: await answerCall(preview, path, request.query, services) };
    }

    try {
      const preview = await openPreview(request, reply, services);
      const page = await inTurn(() => sharedPage(preview, address, services));
      if ('movedTo' in page) return await reply.redirect(page.movedTo);
      return await reply
        .status(page.status)
        .headers(previewHeaders(preview.context))
        .type(HTML)
        .send(page.html);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const text = messageOf(error, visit.tenant, 'en');
      const html = noticePage(visit.tenant.identity.name, 'This preview is not available', text);
      return reply.status(error.status).type(HTML).send(html);
    }
  }

  for (const url of [LINK_ROUTE, `${LINK_ROUTE}/*`])
    app.all(url, {
      // Before any body is read.
      onRequest({ method, visit }, reply, done) {
        reply.headers(previewHeaders(visit));
        done(method === 'GET' || method === 'HEAD' ? undefined : previewRefusal());
      },
      handler: serve,
    });
}
