import type { SiteInfo } from '../../../../shared/api/site-info';
import { domainRouteOf } from '../../../../shared/tenant/domain-route';
import { session } from '../../../runtime/storage';
import type { Api } from '../../../../shared/api/endpoints';

const CODES = ['affiliateCode', 'referralCode'] as const;

/** A visitor may browse before registering, so a link's codes last for the tab. They beat the domain's own. */
export function keepInvitationCodes(query: URLSearchParams, site: SiteInfo, api: Api): void {
  const linked = query.get('affiliateCode')?.trim().slice(0, 64);
  if (linked && linked !== session.get('affiliateCode'))
    api('visitLink', { code: linked }).catch(() => undefined);
  const here = domainRouteOf(site, location.hostname);
  const ofDomain = { affiliateCode: here?.affiliateCode, referralCode: undefined };
  for (const name of CODES) {
    const code = query.get(name)?.trim().slice(0, 255) || session.get(name) || ofDomain[name];
    if (code) session.set(name, code);
  }
}

export function keptInvitationCodes(): Record<string, string> {
  return Object.fromEntries(CODES.map((name) => [name, session.get(name) ?? '']));
}
