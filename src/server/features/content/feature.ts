import { POPUP_GATE } from '../../../shared/content-gates';
import { isOffered } from '../../../shared/tenant/gate';
import type { ServerFeature } from '../../platform/http/feature';
import { openToCaller, promotions } from '../rewards/queries';
import { banners, helpArticles, infoPages, notices, popups } from './queries';
import { readStanding } from '../../ledger/protection/standing';

export const contentFeature: ServerFeature = {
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
    infoPages: (_input, context) => infoPages(context),
    helpTopics: (_input, context) => helpArticles(context).map(({ id, title }) => ({ id, title })),
    helpCentre: (_input, context) => helpArticles(context),
  },
};
