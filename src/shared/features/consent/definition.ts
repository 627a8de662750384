import type { Settings } from '@/shared/definitions/definition';

export const settings = {
  hasAnalytics: {
    file: ['tenant.json', 'analytics'],
    needs: 'an analytics id',
    test: ({ identity }) => Boolean(identity.analytics?.gtagId),
  },
} satisfies Settings;
