import { Megaphone } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import type { Popup } from '@/shared/features/announcements/endpoints';
import { POPUP_GATE } from '@/shared/features/announcements/gates';

declare module '@/client/runtime/manifest' {
  interface Modals {
    notices: { openIndex?: number };
    announcements: object;
    popups: { popups: Popup[] };
  }
}

export const announcementsFeature: Feature = {
  menu: [
    {
      id: 'announcements',
      menus: ['sideBar'],
      order: 700,
      label: 'announcements.title',
      icon: Megaphone,
      target: { modal: 'announcements' },
    },
  ],
  blocks: {
    banners: { Component: lazyPart('BannerCarousel', () => import('./banner-carousel')) },
    notices: { Component: lazyPart('NoticeTicker', () => import('./notice-ticker')) },
  },
  modals: {
    notices: { Component: lazyPart('NoticesModal', () => import('./notices-modal')) },
    announcements: { Component: lazyPart('AnnouncementsModal', () => import('./announcements-modal')) },
    popups: { gate: POPUP_GATE, Component: lazyPart('PopupsModal', () => import('./popups-modal')) },
  },
  slots: {
    overlay: { gate: POPUP_GATE, Component: lazyPart('PopupWatcher', () => import('./popup-watcher')) },
  },
};
