import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import Negotiator from 'negotiator';
import { memoise } from '@/shared/memoise';
import { matchesEtag } from './etag';

type Encoding = 'br' | 'gzip' | 'identity';

/** A reply with its bytes and headers ready for each encoding, so that sending it computes nothing. */
export interface Encoded {
  status: number;
  etag: string;
  variants: Record<Encoding, { headers: string[]; body: Buffer }>;
}

/** Quality 11 takes about eighty times as long on a page. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

const chooseEncoding = memoise((header): Encoding => {
  const accepted = new Negotiator({ headers: { 'accept-encoding': header } }).encodings(['br', 'gzip']);
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding)) ?? 'identity';
});

export async function encode(
  status: number,
  text: string,
  headers: Record<string, string>,
): Promise<Encoded> {
  const plain = Buffer.from(text);
  const [br, gzipped] = await Promise.all([promisify(brotliCompress)(plain, BROTLI), promisify(gzip)(plain)]);
  const etag = `W/"${createHash('sha256').update(plain).digest('base64url').slice(0, 20)}"`;
  const variant = (encoding: Encoding, body: Buffer): Encoded['variants'][Encoding] => ({
    body,
    headers: Object.entries({
      ...headers,
      'content-length': String(body.length),
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
      etag,
    }).flat(),
  });
  return {
    status,
    etag,
    variants: { br: variant('br', br), gzip: variant('gzip', gzipped), identity: variant('identity', plain) },
  };
}

export function sizeOf({ variants }: Encoded): number {
  return Object.values(variants).reduce((total, { body }) => total + body.length, 0);
}

export function sendEncoded(reply: Encoded, request: IncomingMessage, response: ServerResponse): void {
  const { headers, body } = reply.variants[chooseEncoding(request.headers['accept-encoding'] ?? '')];
  const unchanged = reply.status === 200 && matchesEtag(request.headers, reply.etag);
  response.writeHead(unchanged ? 304 : reply.status, headers).end(unchanged ? undefined : body);
}
