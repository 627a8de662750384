import type { Tenant } from '@/server/tenants/tenant';
import { drawBrandMark } from '@/shared/art/brand-mark';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

/** The sanitiser writes every attribute in double quotes, and escapes those in its value. */
const SITE_LINK = /(<a\s(?:[^<>]*\s)?href=")(?=\/(?![/\\]|brand\/))/g;

function isBlock(value: Record<string, unknown>): boolean {
  return typeof value.type === 'string' && typeof value.position === 'number';
}

/** An answer whose links stay in the preview, and whose blocks say where they are in their page's file. */
export function forPreview(answer: unknown, tenant: Tenant, base: string): unknown {
  // The server draws this address in the live colour, and browsers would keep that for when the draft is live.
  const markUrl = `/brand/mark/${tenant.revision}.svg`;

  /** `steps` lead here from the page's list of blocks. They are absent outside a block. */
  function convert(value: unknown, steps?: (string | number)[]): unknown {
    if (value === markUrl)
      return `data:image/svg+xml;base64,${btoa(drawBrandMark(tenant.theme.brand, tenant.id))}`;
    if (typeof value === 'string') return value.replace(SITE_LINK, `$1${base}`);
    if (Array.isArray(value)) return value.map((item, index) => convert(item, steps && [...steps, index]));
    if (!isPlainObject(value)) return value;

    const own = isBlock(value) ? [...(steps ?? []).slice(0, -1), Number(value.position)] : undefined;
    const here = own ?? steps;
    const converted = Object.fromEntries(
      Object.entries(value).map(([key, child]) => [key, convert(child, here && [...here, key])]),
    );
    return own ? { ...converted, place: own.join('.') } : converted;
  }

  return convert(answer);
}
