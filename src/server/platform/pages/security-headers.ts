import { createHash } from 'node:crypto';
import { outsideOrigins } from '../../../shared/outside-origins';
import type { Tenant } from '../tenants/tenant';
import { BEFORE_PAINT_SCRIPT } from './before-paint';

const SCRIPT_HASH = `'sha256-${createHash('sha256').update(BEFORE_PAINT_SCRIPT).digest('base64')}'`;

const GOOGLE_TAG = ['https://*.googletagmanager.com'];
const GOOGLE_ANALYTICS = [...GOOGLE_TAG, 'https://*.google-analytics.com', 'https://*.analytics.google.com'];

/**
 * A cached page cannot carry a fresh nonce, so the one inline script is allowed by hash.
 * Styles must allow inline, because styled-components adds rules as it runs.
 */
function contentSecurityPolicy({ identity, settings, operations }: Tenant): string {
  const [tag, analytics] = settings.hasAnalytics ? [GOOGLE_TAG, GOOGLE_ANALYTICS] : [[], []];
  const imageCdns = identity.imageCDNs?.map((url) => new URL(url).origin) ?? [];
  const outside = outsideOrigins(operations);
  return [
    ['default-src', "'self'"],
    ['script-src', "'self'", SCRIPT_HASH, ...tag, ...outside.script],
    ['style-src', "'self'", "'unsafe-inline'"],
    ['img-src', "'self'", 'data:', 'blob:', ...imageCdns, ...analytics],
    ['connect-src', "'self'", ...analytics, ...outside.connect],
    ['frame-src', "'self'", ...outside.frame],
    ['object-src', "'none'"],
    ['base-uri', "'none'"],
    ['form-action', "'self'"],
    ['frame-ancestors', "'none'"],
  ]
    .map((directive) => directive.join(' '))
    .join('; ');
}

export function securityHeaders(tenant: Tenant, protocol: string): Record<string, string> {
  return {
    'content-security-policy': contentSecurityPolicy(tenant),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'strict-origin-when-cross-origin',
    ...(protocol === 'https' && { 'strict-transport-security': 'max-age=15552000' }),
  };
}
