import { ShoppingBag } from 'lucide-react';
import { FINANCE } from '../../../../shared/office/roles';
import type { OfficeFeature } from '../../../runtime/office/manifest';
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
