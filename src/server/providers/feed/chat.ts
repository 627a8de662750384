import type { BrandContext } from '@/server/platform/context';
import { callServiceOf } from '../call-service';
import { ProviderError } from '../contracts';
import { feedAddress } from './feed';

export interface ChatRequest {
  gameCode: string;
  /** The id that the vendor knows from games. */
  user: string;
  nickname: string;
  lang: string;
}

/** Where a member can talk to a table's host. */
export async function launchChat(context: BrandContext, request: ChatRequest): Promise<string> {
  const { url, headers } = await feedAddress(context, 'chat');
  const service = "The hosts' chat";
  const { ok, status, body } = await callServiceOf(context, service, url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(request),
  });
  if (!ok) throw new ProviderError('unavailable', `${service} answered ${status}`);
  // It goes in a frame, so it has to be a web page, and only the stand-in's may be on this site.
  const isPage = url.startsWith('/') ? /^\/\w/ : /^https:\/\//;
  if (typeof body.url === 'string' && isPage.test(body.url)) return body.url;
  throw new ProviderError('unavailable', `${service} gave no https address`);
}
