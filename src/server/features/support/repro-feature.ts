import { parse, serialize } from 'cookie';
import { callContextOf } from '@/server/platform/http/api-routes';
import type { ServerFeature } from '@/server/platform/http/feature';
import { randomToken } from '@/server/platform/tokens';
import { LANGUAGE_COOKIE } from '@/shared/storage-keys';
import type { SupportState } from '@/shared/support/code-format';
import { personaAccount } from './persona';

const RUN_COOKIE = 'repro';

/** Only `marquee repro` has this. It makes each browser the code's persona, on the first page that it opens. */
export function reproFeature({ persona, facts, language }: SupportState): ServerFeature {
  const run = randomToken();
  let visitors = 0;
  return {
    routes(app, { db, clock, dispatch }) {
      app.addHook('onRequest', async (request, reply) => {
        const { accept = '', cookie = '' } = request.headers;
        const isPage = ['/', '/*'].includes(request.routeOptions.url ?? '') && accept.includes('text/html');
        if (!isPage || parse(cookie)[RUN_COOKIE] === run) return;

        const context = { ...callContextOf(request, reply, db, clock), status: 'normal' as const };
        // Cookies ignore the port, so those of another server on this host would arrive here.
        for (const name of ['session', 'signedIn'] as const) context.browser.setCookie(name, '', 0);
        if (persona !== 'guest') {
          const username = `sample${persona}${visitors++ || ''}`;
          await dispatch(
            'sandboxMember',
            () => personaAccount(context.tenant.currency, persona, facts, username),
            context,
          );
        }
        await reply
          .header('set-cookie', serialize(RUN_COOKIE, run, { path: '/' }))
          .header('set-cookie', serialize(LANGUAGE_COOKIE, language, { path: '/' }))
          .header('clear-site-data', '"storage"')
          .redirect(request.url.replace(/^[/\\]+/, '/'));
      });
    },
  };
}
