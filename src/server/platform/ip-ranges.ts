import { BlockList, isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** An address in its canonical form. An IPv4 address that arrives mapped into IPv6 is IPv4. */
export function normaliseIp(text: string): string | undefined {
  // Some proxies forward the port too: "203.0.113.9:5123", "[2001:db8::1]:5123".
  const address = text.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return isIP(address) && ipaddr.isValid(address) ? ipaddr.process(address).toString() : undefined;
}

/** An address or CIDR range, as CIDR. */
export function parseIpRange(text: string): string | undefined {
  const [, address = '', prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text.trim()) ?? [];
  const family = isIP(address);
  if (!family) return undefined;
  const bits = family === 4 ? 32 : 128;
  return Number(prefix ?? bits) > bits ? undefined : `${address.toLowerCase()}/${Number(prefix ?? bits)}`;
}

export type IpMatcher = (ip: string) => boolean;

/** `ranges` are results of `parseIpRange`. */
export function ipMatcher(ranges: readonly string[]): IpMatcher {
  if (ranges.length === 0) return () => false;
  const family = (address: string): 'ipv4' | 'ipv6' => (address.includes(':') ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const range of ranges) {
    const [address = '', prefix] = range.split('/');
    list.addSubnet(address, Number(prefix), family(address));
  }
  return (ip) => list.check(ip, family(ip));
}
