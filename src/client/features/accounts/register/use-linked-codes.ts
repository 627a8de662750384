import { useEffect, useEffectEvent, useState } from 'react';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { useSite } from '@/client/runtime/use-api';
import { domainRouteOf } from '@/shared/tenant/domain-route';
import { INVITATION_CODES } from '../session/invitation-codes';
import { keptInvitationCodes } from '../session/kept-invitation';

/**
 * Offers the form the codes of the visitor's link or domain, unless they have ended or were never right. A field with no
 * code of its own takes the other's, if it must be filled or the other is not shown. Returns whether that is done.
 */
export function useLinkedCodes(fill: (name: string, code: string) => void): boolean {
  const { api } = useRuntime();
  const site = useSite();
  // By then the page has kept the codes of its own address.
  const sessionKnown = useSiteState((state) => state.sessionKnown);
  const [isDone, setDone] = useState(false);
  const offer = useEffectEvent(async () => {
    const ofDomain = domainRouteOf(site, location.hostname)?.affiliateCode;
    const codes: Partial<Record<string, string>> = { affiliateCode: ofDomain, ...keptInvitationCodes() };
    const fields = INVITATION_CODES.filter((name) => site.register[name].enabled);
    if (fields.length === 0) return;
    const checks = INVITATION_CODES.map(async (name) => {
      const code = codes[name];
      return (
        code &&
        api('checkAffiliate', { code }).then(
          () => code,
          () => undefined,
        )
      );
    });
    const valid = await Promise.all(checks);
    for (const name of fields) {
      const takesEither = site.register[name].required || fields.length === 1;
      const code = valid[INVITATION_CODES.indexOf(name)] ?? (takesEither ? valid.find(Boolean) : undefined);
      if (code) fill(name, code);
    }
  });
  useEffect(() => {
    if (sessionKnown) void offer().then(() => setDone(true));
  }, [sessionKnown]);
  return isDone;
}
