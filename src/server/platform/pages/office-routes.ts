import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { OFFICE_PATH } from '@/shared/office/roles';
import type { PageData } from '@/shared/page-contract';
import { resolveWording } from '@/shared/wording/catalogue';
import { callContextOf } from '../http/api-routes';
import { canonicalOrigin } from '../http/visit';
import { renderDocument } from './document';
import type { PageServices } from './render-page';
import { NO_OUTSIDE_SOURCES, securityHeaders } from './security-headers';

/** The back office is drawn in the browser, in English, whatever the system status. This is its empty page. */
export function registerOffice(
  app: FastifyInstance,
  { renderer, build, dispatch, db, clock }: PageServices,
): void {
  async function serve(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { visit } = request;
    const { tenant } = visit;
    const status = await dispatch('status', () => ({}), {
      ...callContextOf(request, reply, db, clock),
      language: 'en',
    });
    const data: PageData = {
      office: true,
      language: 'en',
      wording: resolveWording('en', 'site'),
      imageCdn: '',
      parts: [],
      answers: [
        ['status', {}, status],
        ['wording', { part: 'account' }, resolveWording('en', 'account')],
      ],
    };
    const page = { title: `Back office · ${tenant.identity.name}`, markup: '', styleTags: '', data };
    return reply
      .headers({
        ...securityHeaders(tenant, NO_OUTSIDE_SOURCES, visit.protocol),
        'cache-control': 'no-store',
      })
      .type('text/html; charset=utf-8')
      .send(
        renderDocument({
          tenant,
          site: status.info,
          origin: canonicalOrigin(visit),
          page,
          renderer,
          build,
        }),
      );
  }
  app.get(OFFICE_PATH, serve);
  app.get(`${OFFICE_PATH}/*`, serve);
}
