import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';

export const CACHE = {
  /** For an address that changes with its content. */
  forever: 'public, max-age=31536000, immutable',
  day: 'public, max-age=86400',
  briefly: 'public, max-age=300',
};

/** The policy keeps a script inside a brand's SVG from running when the file is opened on its own. */
export function sendFile(
  reply: FastifyReply,
  type: string,
  cacheControl: string,
  body: string | Buffer,
): FastifyReply {
  return reply
    .type(type)
    .header('cache-control', cacheControl)
    .header(
      'content-security-policy',
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    )
    .send(body);
}

/**
 * Sends a file whose address changes with its content, or the part of it that a Range header asks for. Safari plays
 * no video without that.
 */
export function sendRange(reply: FastifyReply, type: string, body: Buffer): FastifyReply {
  const ranges = parseRange(body.length, reply.request.headers.range ?? '', { combine: true });
  reply.header('accept-ranges', 'bytes');
  if (ranges === -1) return reply.code(416).header('content-range', `bytes */${body.length}`).send();
  const range = ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 && ranges[0];
  if (!range) return sendFile(reply, type, CACHE.forever, body);
  reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${body.length}`);
  return sendFile(reply, type, CACHE.forever, body.subarray(range.start, range.end + 1));
}
