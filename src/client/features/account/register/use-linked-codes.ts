import { useEffect, useEffectEvent } from 'react';
import { domainRouteOf } from '../../../../shared/tenant/domain-route';
import { useRuntime } from '../../../runtime/runtime';
import { useSite } from '../../../runtime/use-api';
import { INVITATION_CODES } from '../session/invitation-codes';
import { keptInvitationCodes } from '../session/kept-invitation';

/** Offers the form each code of the visitor's link or domain that has a field, unless it has ended or was never right. */
export function useLinkedCodes(fill: (name: string, code: string) => void): void {
  const { api } = useRuntime();
  const site = useSite();
  const offer = useEffectEvent(() => {
    const ofDomain = domainRouteOf(site, location.hostname)?.affiliateCode;
    const codes: Partial<Record<string, string>> = { affiliateCode: ofDomain, ...keptInvitationCodes() };
    for (const name of INVITATION_CODES) {
      const code = codes[name];
      if (code && site.register[name].enabled)
        api('checkAffiliate', { code }).then(
          () => fill(name, code),
          () => undefined,
        );
    }
  });
  useEffect(() => offer(), []);
}
