import { openToCaller, promotions } from '@/server/features/promotions/public';
import { readStanding } from '@/server/features/protection/public';
import type { ServerFeature } from '@/server/platform/http/feature';
import { POPUP_GATE } from '@/shared/features/announcements/gates';
import { isOffered } from '@/shared/tenant/gate';
import { banners, notices, popups } from './listing';

export const announcementsFeature: ServerFeature = {
  handlers: {
    announcements: async ({ types = 'B,PL,PU,PR' }, context) => {
      const standing = context.caller && (await readStanding(context, context.caller.memberId));
      const takesMarketing = !standing || (standing.marketing && !standing.restriction);
      const wanted = types
        .toUpperCase()
        .split(/\s*,\s*/)
        .filter((type) => type !== 'PU' || takesMarketing);
      return {
        banners: wanted.includes('B') ? banners(context) : [],
        notices: wanted.includes('PL') ? notices(context) : [],
        popups:
          wanted.includes('PU') && isOffered(POPUP_GATE, context.tenant)
            ? await openToCaller(context, popups(context))
            : [],
        promotions: wanted.includes('PR') ? promotions(context) : [],
      };
    },
    agentNotices: (_input, context) => notices(context, true),
  },
};
