import type { Visit } from '@/server/platform/context';
import { outsideSourcesOf, securityHeaders } from '@/server/platform/pages/security-headers';

/** The address of a shared preview is its password, so nothing may keep it or pass it on. */
const PRIVATE_HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex, nofollow',
};

/** A preview runs no outside script and calls no outside service. Only the canvas can be framed, by its own origin. */
export function previewHeaders(
  { tenant, protocol }: Visit,
  { isCanvas = false } = {},
): Record<string, string> {
  const outside = { ...outsideSourcesOf(tenant), script: [], connect: [] };
  return { ...securityHeaders(tenant, outside, protocol, isCanvas ? [] : undefined), ...PRIVATE_HEADERS };
}
