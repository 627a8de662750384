import type { Api } from '../../../../shared/api/endpoints';
import { local, session } from '../../../runtime/storage';

export const INVITATION_CODES = ['affiliateCode', 'referralCode'] as const;

/** A visitor may browse, open another tab or come back later before registering, so a link's codes are kept. */
export function keepInvitationCodes(query: URLSearchParams, api: Api): void {
  for (const name of INVITATION_CODES) {
    const code = query.get(name)?.trim().slice(0, 64);
    if (!code) continue;
    if (name === 'affiliateCode' && code !== session.get(name))
      api('visitLink', { code }).catch(() => undefined);
    session.set(name, code);
    local.set(name, `${Date.now()} ${code}`);
  }
}
