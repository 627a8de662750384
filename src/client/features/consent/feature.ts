import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import type { Gate } from '@/shared/tenant/gate';

declare module '@/client/runtime/manifest' {
  interface Modals {
    consent: object;
  }
}

const gate: Gate = { settings: { hasAnalytics: true } };

export const consentFeature: Feature = {
  menu: [{ menus: ['legal'], order: 10, label: 'consent.title', target: { modal: 'consent' } }],
  modals: { consent: { gate, Component: lazyPart('ConsentModal', () => import('./consent-modal')) } },
  slots: { overlay: { gate, Component: lazyPart('ConsentNotice', () => import('./consent-notice')) } },
};
