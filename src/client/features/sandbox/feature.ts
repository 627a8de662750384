import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { SANDBOX } from '@/shared/tenant/gate';

/** The pages that stand in for outside providers. */
export const sandboxFeature: Feature = {
  routes: [
    {
      path: '/outbox',
      title: 'outbox.title',
      gate: SANDBOX,
      unlisted: true,
      Page: lazyPart('OutboxPage', () => import('./outbox-page')),
    },
    {
      path: '/oauth/sandbox',
      title: 'account.login',
      gate: SANDBOX,
      unlisted: true,
      Page: lazyPart('StandInPage', () => import('./stand-in-page')),
    },
  ],
  menu: [{ id: 'outbox', menus: ['help'], order: 900, label: 'outbox.title', target: { link: '/outbox' } }],
};
