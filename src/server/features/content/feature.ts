import { ENDPOINTS } from '../../../shared/api/endpoints';
import { isOffered } from '../../../shared/tenant/gate';
import type { ServerFeature } from '../../platform/http/feature';
import { banners, helpArticles, notices, promotions } from './queries';

export const contentFeature: ServerFeature = {
  handlers: {
    announcements: ({ types = 'B,PL,PR' }, context) => {
      const wanted = types.toUpperCase().split(/\s*,\s*/);
      const mayPromote = isOffered(ENDPOINTS.promotions.gate, context.tenant);
      return {
        banners: wanted.includes('B') ? banners(context) : [],
        notices: wanted.includes('PL') ? notices(context) : [],
        promotions: wanted.includes('PR') && mayPromote ? promotions(context) : [],
      };
    },
    agentNotices: (_input, context) => notices(context, true),
    promotions: (_input, context) => promotions(context),
    helpTopics: (_input, context) => helpArticles(context).map(({ id, title }) => ({ id, title })),
    helpCentre: (_input, context) => helpArticles(context),
  },
};
