import { ClipboardCheck } from 'lucide-react';
import { FINANCE } from '../../../../shared/office/roles';
import type { OfficeFeature } from '../../../runtime/office/manifest';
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
