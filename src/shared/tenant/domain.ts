const LABEL = '[a-z0-9_](?:[a-z0-9_-]{0,61}[a-z0-9_])?';
const DNS_NAME = new RegExp(`^${LABEL}(?:\\.${LABEL})*$`);

export interface Host {
  /** Lower case, in punycode, without a final dot. */
  name: string;
  /** With its colon, or empty. */
  port: string;
}

/** Reads a `Host` header: a DNS name or IP address and an optional port, and nothing else. */
export function parseHost(text: string): Host | undefined {
  const [, host, port] = /^([^\s/\\@?#:[\]]+|\[[\da-f:.]+\])(?::(\d{0,5}))?$/i.exec(text) ?? [];
  if (!host || !URL.canParse(`http://${host}`)) return undefined;
  const name = new URL(`http://${host}`).hostname.replace(/\.$/, '');
  if (name.length > 253 || !(name.startsWith('[') || DNS_NAME.test(name))) return undefined;
  return { name, port: port ? `:${Number(port)}` : '' };
}

/** Reads a domain as people write it, such as `https://Acme.example/`. */
export function parseDomain(text: string): string | undefined {
  const withoutScheme = text.trim().replace(/^(https?:)?\/\//i, '');
  return parseHost(withoutScheme.replace(/\/+$/, ''))?.name;
}

/** `www.` follows the bare domain, so both are one claim. */
export function bareDomain(name: string): string {
  return name.startsWith('www.') ? name.slice(4) : name;
}

export const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];
