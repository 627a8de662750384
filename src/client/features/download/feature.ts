import { Smartphone } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature, MenuEntry } from '@/client/runtime/manifest';
import { DOWNLOAD_GATE } from '@/shared/features/download/gates';
import type { Gate } from '@/shared/tenant/gate';
import { useApps } from './use-apps';

declare module '@/client/runtime/manifest' {
  interface Modals {
    download: object;
  }
}

const gate: Gate = { ...DOWNLOAD_GATE, settings: { hasApp: true } };

export const DOWNLOAD_SHORTCUT: MenuEntry = {
  id: 'download',
  menus: ['sideBar'],
  order: 200,
  label: 'download.title',
  icon: Smartphone,
  target: { modal: 'download' },
};

function useDownloadMenu(): MenuEntry[] {
  return [{ ...DOWNLOAD_SHORTCUT, previews: useApps() }];
}

export const downloadFeature: Feature = {
  routes: [
    {
      path: '/down',
      title: 'download.title',
      gate: DOWNLOAD_GATE,
      Page: lazyPart('DownloadPage', () => import('./download-page')),
    },
  ],
  menu: [
    { id: 'download', menus: ['products'], order: 200, label: 'download.title', target: { link: '/down' } },
  ],
  useMenu: useDownloadMenu,
  modals: { download: { gate, Component: lazyPart('DownloadModal', () => import('./download-modal')) } },
  blocks: { appDownload: { gate, Component: lazyPart('AppDownload', () => import('./app-download')) } },
};
