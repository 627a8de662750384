import type { IncomingMessage } from 'node:http';
import { memoise } from '@/shared/memoise';
import { type Host, parseHost } from '@/shared/tenant/domain';
import { type IpMatcher, normaliseIp } from '../ip-ranges';

/** Where a request came from and was sent to, as far as that can be believed. */
export interface Arrival {
  host: Host | undefined;
  protocol: 'http' | 'https';
  /** Undefined when a proxy passed on something that is not an address. */
  ip: string | undefined;
  viaTrustedProxy: boolean;
}

const readHost = memoise(parseHost);
const readIp = memoise(normaliseIp);

function entriesOf(header: string | string[] | undefined): string[] {
  return header?.toString().match(/[^\s,]+/g) ?? [];
}

/** Each proxy appends to `X-Forwarded-*`, so those are read from the end, and only as far as proxies are trusted. */
export function arrivalOf({ headers, socket }: IncomingMessage, isTrustedProxy: IpMatcher): Arrival {
  const peer = socket.remoteAddress ?? '';
  const { host = '' } = headers;
  if (!isTrustedProxy(peer))
    return { host: readHost(host), protocol: 'http', ip: readIp(peer), viaTrustedProxy: false };
  const hops = entriesOf(headers['x-forwarded-for']);
  return {
    host: readHost(entriesOf(headers['x-forwarded-host']).at(-1) ?? host),
    protocol: entriesOf(headers['x-forwarded-proto']).at(-1) === 'https' ? 'https' : 'http',
    ip: readIp(hops.findLast((hop) => !isTrustedProxy(hop)) ?? hops[0] ?? peer),
    viaTrustedProxy: true,
  };
}
