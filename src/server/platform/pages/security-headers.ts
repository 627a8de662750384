import { createHash } from 'node:crypto';
import { tableKeysOf, type Tenant } from '@/server/tenants/tenant';
import { blockFrames } from './block-frames';
import { INLINE_SCRIPT } from './inline-script';
import { providerOrigins } from './provider-origins';

const SCRIPT_HASH = `'sha256-${createHash('sha256').update(INLINE_SCRIPT).digest('base64')}'`;

const GOOGLE_TAG = ['https://*.googletagmanager.com'];
const GOOGLE_ANALYTICS = [...GOOGLE_TAG, 'https://*.google-analytics.com', 'https://*.analytics.google.com'];

function originsOf(urls: readonly string[] = []): string[] {
  return urls.map((url) => new URL(url).origin);
}

/** The sources that a tenant's analytics, providers, tables and blocks need, by directive. */
type OutsideSources = Record<'script' | 'image' | 'connect' | 'frame', readonly string[]>;

export const NO_OUTSIDE_SOURCES: OutsideSources = { script: [], image: [], connect: [], frame: [] };

export function outsideSourcesOf(tenant: Tenant): OutsideSources {
  const [tag, analytics] = tenant.identity.analytics?.gtagId ? [GOOGLE_TAG, GOOGLE_ANALYTICS] : [[], []];
  const { script, image, connect, frame } = providerOrigins(tenant.providers);
  // A table's rows, such as a list of games, can name pictures on any host.
  const anyHost = Object.keys(tableKeysOf(tenant)).length > 0 ? ['https:'] : [];
  return {
    script: [...tag, ...script],
    image: [...image, ...anyHost, ...analytics],
    connect: [...analytics, ...connect],
    frame: [...frame, ...blockFrames(tenant)],
  };
}

/**
 * A cached page cannot carry a fresh nonce, so the one inline script is allowed by hash.
 * Styles must allow inline, because styled-components adds rules as it runs.
 */
function contentSecurityPolicy({ identity }: Tenant, outside: OutsideSources, framedBy?: string[]): string {
  return [
    ['default-src', "'self'"],
    ['script-src', "'self'", SCRIPT_HASH, ...outside.script],
    ['style-src', "'self'", "'unsafe-inline'"],
    ['img-src', "'self'", 'data:', 'blob:', ...originsOf(identity.imageCDNs), ...outside.image],
    ['connect-src', "'self'", ...outside.connect],
    ['frame-src', "'self'", ...outside.frame, ...originsOf(identity.launchGameCDNs)],
    ['object-src', "'none'"],
    ['base-uri', "'none'"],
    ['form-action', "'self'"],
    ['frame-ancestors', ...(framedBy ? ["'self'", ...framedBy] : ["'none'"])],
  ]
    .map((directive) => [...new Set(directive)].join(' '))
    .join('; ');
}

/** With `framedBy`, pages of the same origin and of those origins may show it in a frame. */
export function securityHeaders(
  tenant: Tenant,
  outside: OutsideSources,
  protocol: string,
  framedBy?: string[],
): Record<string, string> {
  return {
    'content-security-policy': contentSecurityPolicy(tenant, outside, framedBy),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'strict-origin-when-cross-origin',
    ...(protocol === 'https' && { 'strict-transport-security': 'max-age=15552000' }),
  };
}
