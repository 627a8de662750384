import { createHash } from 'node:crypto';
import type { Tenant } from '@/server/tenants/tenant';
import { INLINE_SCRIPT } from './inline-script';
import { providerOrigins } from './provider-origins';

const SCRIPT_HASH = `'sha256-${createHash('sha256').update(INLINE_SCRIPT).digest('base64')}'`;

const GOOGLE_TAG = ['https://*.googletagmanager.com'];
const GOOGLE_ANALYTICS = [...GOOGLE_TAG, 'https://*.google-analytics.com', 'https://*.analytics.google.com'];

function originsOf(urls: readonly string[] = []): string[] {
  return urls.map((url) => new URL(url).origin);
}

/**
 * A cached page cannot carry a fresh nonce, so the one inline script is allowed by hash.
 * Styles must allow inline, because styled-components adds rules as it runs.
 */
function contentSecurityPolicy(tenant: Tenant, framedBy?: string): string {
  const { identity, settings, providers, catalogueKey } = tenant;
  const [tag, analytics] = settings.hasAnalytics ? [GOOGLE_TAG, GOOGLE_ANALYTICS] : [[], []];
  const outside = providerOrigins(providers);
  // A brand's own list of games can name pictures on any host.
  const pictures = [...outside.image, ...(catalogueKey === undefined ? [] : ['https:'])];
  return [
    ['default-src', "'self'"],
    ['script-src', "'self'", SCRIPT_HASH, ...tag, ...outside.script],
    ['style-src', "'self'", "'unsafe-inline'"],
    ['img-src', "'self'", 'data:', 'blob:', ...originsOf(identity.imageCDNs), ...pictures, ...analytics],
    ['connect-src', "'self'", ...analytics, ...outside.connect],
    ['frame-src', "'self'", ...outside.frame, ...originsOf(identity.launchGameCDNs)],
    ['object-src', "'none'"],
    ['base-uri', "'none'"],
    ['form-action', "'self'"],
    ['frame-ancestors', framedBy ? `'self' ${framedBy}` : "'none'"],
  ]
    .map((directive) => [...new Set(directive)].join(' '))
    .join('; ');
}

/** `framedBy` is the brand's origin, for a page that its other pages show in a frame. */
export function securityHeaders(tenant: Tenant, protocol: string, framedBy?: string): Record<string, string> {
  return {
    'content-security-policy': contentSecurityPolicy(tenant, framedBy),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'strict-origin-when-cross-origin',
    ...(protocol === 'https' && { 'strict-transport-security': 'max-age=15552000' }),
  };
}
