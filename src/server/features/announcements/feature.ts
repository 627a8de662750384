import { advertisedPromotions } from '@/server/features/promotions/public';
import { readProtectionState } from '@/server/features/protection/public';
import type { ServerFeature } from '@/server/platform/http/feature';
import { POPUP_GATE } from '@/shared/features/announcements/gates';
import { isOffered } from '@/shared/tenant/gate';
import { banners, notices, popups, withoutClosedPromotions } from './listing';

export const announcementsFeature: ServerFeature = {
  handlers: {
    announcements: async ({ types = 'B,PL,PU,PR' }, context) => {
      const protection = context.caller && (await readProtectionState(context, context.caller.memberId));
      const takesMarketing = !protection || (protection.marketing && !protection.restriction);
      const wanted = types
        .toUpperCase()
        .split(/\s*,\s*/)
        .filter((type) => type !== 'PU' || takesMarketing);
      return {
        banners: wanted.includes('B') ? banners(context) : [],
        notices: wanted.includes('PL') ? notices(context) : [],
        popups:
          wanted.includes('PU') && isOffered(POPUP_GATE, context.tenant)
            ? await withoutClosedPromotions(context, popups(context))
            : [],
        promotions: wanted.includes('PR') ? advertisedPromotions(context) : [],
      };
    },
    agentNotices: (_input, context) => notices(context, true),
  },
};
