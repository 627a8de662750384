import { ClipboardCheck } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { FINANCE } from '@/shared/office/roles';
import { ClaimQueue } from './claim-queue';

export const OFFICE: OfficeFeature = {
  pages: [
    {
      path: '/claims',
      title: 'Claims',
      roles: FINANCE,
      menu: { order: 32, icon: ClipboardCheck },
      Page: ClaimQueue,
    },
  ],
};
