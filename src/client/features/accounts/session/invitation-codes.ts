import { local, session } from '@/client/runtime/storage';
import type { Api } from '@/shared/api/endpoints';
import type { SiteInfo } from '@/shared/api/site-info';
import { domainRouteOf } from '@/shared/tenant/domain-route';

export const INVITATION_CODES = ['affiliateCode', 'referralCode'] as const;

/** A visitor may browse, open another tab or come back later before registering, so a link's codes are kept. They beat the domain's own. */
export function keepInvitationCodes(query: URLSearchParams, site: SiteInfo, api: Api): void {
  for (const name of INVITATION_CODES) {
    const code = query.get(name)?.trim().slice(0, 64);
    if (!code) continue;
    if (name === 'affiliateCode' && code !== session.get(name))
      api('visitLink', { code }).catch(() => undefined);
    session.set(name, code);
    local.set(name, `${Date.now()} ${code}`);
  }
  const ofDomain = domainRouteOf(site, location.hostname)?.affiliateCode;
  if (ofDomain && !session.get('affiliateCode') && !local.get('affiliateCode'))
    session.set('affiliateCode', ofDomain);
}
