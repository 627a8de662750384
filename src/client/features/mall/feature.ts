import { ShoppingBag } from 'lucide-react';
import { MALL_GATE, POINTS_GATE } from '../../../shared/rewards/gates';
import { lazyPart } from '../../runtime/lazy-part';
import type { Feature } from '../../runtime/manifest';

const Page = lazyPart('MallPage', () => import('./mall-page'));

export const mallFeature: Feature = {
  routes: [
    { path: '/pointMall', title: 'mall.title', gate: MALL_GATE, Page },
    { path: '/pointMall/history', title: 'mall.history', gate: POINTS_GATE, Page },
    { path: '/pointMall/details', title: 'mall.details', gate: POINTS_GATE, Page },
  ],
  menu: [
    {
      menus: ['sideBar', 'centre', 'products'],
      order: -20,
      label: 'mall.title',
      icon: ShoppingBag,
      target: { link: '/pointMall' },
    },
  ],
};
