import { createHash } from 'node:crypto';
import type { Tenant } from '@/server/tenants/tenant';
import { outsideOrigins } from '@/shared/outside-origins';
import { INLINE_SCRIPT } from './inline-script';

const SCRIPT_HASH = `'sha256-${createHash('sha256').update(INLINE_SCRIPT).digest('base64')}'`;

const GOOGLE_TAG = ['https://*.googletagmanager.com'];
const GOOGLE_ANALYTICS = [...GOOGLE_TAG, 'https://*.google-analytics.com', 'https://*.analytics.google.com'];

function originsOf(urls: readonly string[] = []): string[] {
  return urls.map((url) => new URL(url).origin);
}

/** An aggregator's games and their pictures are on its vendors' hosts, which nobody can list. */
function gameSources({
  identity,
  operations: { aggregator, feed },
  catalogueKey,
}: Tenant): Record<'frames' | 'images', string[]> {
  const vendors = aggregator?.provider === 'hub88' ? ['https:', ...originsOf([aggregator.url])] : [];
  const namesPictures = vendors.length > 0 || catalogueKey !== undefined || feed?.provider === 'http';
  return {
    frames: [
      ...vendors,
      ...(feed?.provider === 'http' && feed.chatUrl ? ['https:'] : []),
      ...originsOf(identity.launchGameCDNs),
    ],
    images: namesPictures ? ['https:'] : [],
  };
}

/**
 * A cached page cannot carry a fresh nonce, so the one inline script is allowed by hash.
 * Styles must allow inline, because styled-components adds rules as it runs.
 */
function contentSecurityPolicy(tenant: Tenant, framedBy?: string): string {
  const { identity, settings, operations } = tenant;
  const [tag, analytics] = settings.hasAnalytics ? [GOOGLE_TAG, GOOGLE_ANALYTICS] : [[], []];
  const games = gameSources(tenant);
  const outside = outsideOrigins(operations);
  return [
    ['default-src', "'self'"],
    ['script-src', "'self'", SCRIPT_HASH, ...tag, ...outside.script],
    ['style-src', "'self'", "'unsafe-inline'"],
    ['img-src', "'self'", 'data:', 'blob:', ...originsOf(identity.imageCDNs), ...games.images, ...analytics],
    ['connect-src', "'self'", ...analytics, ...outside.connect],
    ['frame-src', "'self'", ...games.frames, ...outside.frame],
    ['object-src', "'none'"],
    ['base-uri', "'none'"],
    ['form-action', "'self'"],
    ['frame-ancestors', framedBy ? `'self' ${framedBy}` : "'none'"],
  ]
    .map((directive) => directive.join(' '))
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
