import type { IncomingHttpHeaders } from 'node:http';
import fresh from 'fresh';

/** Whether the request's `If-None-Match` names this ETag. */
export function matchesEtag({ 'if-none-match': tags }: IncomingHttpHeaders, etag: string): boolean {
  // `fresh` gets no other header: it says no to `Cache-Control: no-cache`, which `fetch` adds when a script sets this one.
  return tags !== undefined && fresh({ 'if-none-match': tags }, { etag });
}
