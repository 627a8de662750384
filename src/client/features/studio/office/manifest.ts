import { Paintbrush } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { STUDIO } from '@/shared/office/roles';

export const OFFICE: OfficeFeature = {
  pages: [
    {
      path: '/studio',
      title: 'Studio',
      roles: STUDIO,
      menu: { order: 5, icon: Paintbrush },
      fillsWindow: true,
      Page: lazyPart('StudioPage', () => import('./studio-page')),
    },
  ],
  homePanels: [
    { order: 30, roles: STUDIO, Panel: lazyPart('DraftsPanel', () => import('./review/drafts-panel')) },
  ],
};
