import { ShoppingBag } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { FINANCE } from '@/shared/office/roles';
import { RedemptionQueue } from './redemption-queue';

export const OFFICE: OfficeFeature = {
  pages: [
    {
      path: '/redemptions',
      title: 'Redemptions',
      roles: FINANCE,
      menu: { order: 34, icon: ShoppingBag },
      Page: RedemptionQueue,
    },
  ],
};
