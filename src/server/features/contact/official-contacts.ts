import { toAsciiDigits } from '@/shared/digits';
import { bareDomain, parseDomain } from '@/shared/tenant/domain';
import type { TenantFile } from '@/shared/tenant/schemas/tenant';

function asUrl(text: string): URL | undefined {
  const address = /^https?:\/\//.test(text)
    ? text
    : /^[^\s@/]+\.[^\s@/]+(\/|$)/.test(text)
      ? `https://${text}`
      : '';
  return URL.canParse(address) ? new URL(address) : undefined;
}

/**
 * One spelling for each contact. Look-alike letters are deliberately not folded: they are how impostors work.
 * A handle on a service is compared whole, since the same name on another service may be someone else's.
 */
function spellingOf(contact: string): string {
  const text = contact
    .trim()
    .toLowerCase()
    .replace(/^(mailto|tel):/, '');
  const digits = toAsciiDigits(text).replace(/^(https?:\/\/)?wa\.me\//, '');
  if (/^\+?[\d\s().-]{6,}$/.test(digits)) return digits.replace(/\D/g, '').replace(/^00/, '');
  const url = asUrl(text);
  if (!url || url.username) return text.replace(/^@/, '');
  return bareDomain(url.hostname) + url.pathname.replace(/\/+$/, '') + url.search;
}

export function isOfficialContact({ domains, resources, footer }: TenantFile, contact: string): boolean {
  const url = asUrl(contact.trim().toLowerCase());
  const domain = url && !url.username && parseDomain(url.hostname);
  if (domain && domains.map(bareDomain).includes(bareDomain(domain))) return true;
  const listed = [...Object.values(resources ?? {}), ...(footer?.officialContacts ?? [])];
  return listed.map(spellingOf).includes(spellingOf(contact));
}
