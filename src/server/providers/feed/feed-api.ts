import type { BrandContext } from '@/server/platform/context';
import { callServiceOf } from '../call-service';
import { ProviderError } from '../contracts';
import type { FeedPart, FeedSource } from './contract';

/** A feed that speaks the protocol in docs/games.md. */
export function feedApi(
  context: BrandContext,
  urlOf: (part: FeedPart) => string,
  readToken: () => Promise<string | undefined>,
): FeedSource {
  async function call(service: string, part: FeedPart, message?: object): Promise<Record<string, unknown>> {
    const token = await readToken();
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    const { ok, status, body } = await callServiceOf(
      context,
      service,
      urlOf(part),
      message
        ? {
            method: 'POST',
            headers: { ...headers, 'content-type': 'application/json' },
            body: JSON.stringify(message),
          }
        : { method: 'GET', headers },
    );
    if (!ok) throw new ProviderError('unavailable', `${service} answered ${status}`);
    return body;
  }
  return {
    read: (name) => call(`The ${name} feed`, name),

    async launchChat(request) {
      const service = "The hosts' chat";
      const { url } = await call(service, 'chat', request);
      // It goes in a frame, so it has to be a web page, and only the sandbox's may be on this site.
      const isPage = urlOf('chat').startsWith('/') ? /^\/\w/ : /^https:\/\//;
      if (typeof url === 'string' && isPage.test(url)) return url;
      throw new ProviderError('unavailable', `${service} gave no https address`);
    },
  };
}
