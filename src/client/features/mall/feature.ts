import { ShoppingBag } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { MALL_GATE, POINTS_GATE } from '@/shared/features/mall/gates';

const Page = lazyPart('MallPage', () => import('./mall-page'), ['ifPaymentPassword']);

const entry = { id: 'mall', label: 'mall.title', icon: ShoppingBag, target: { link: '/pointMall' } } as const;

export const mallFeature: Feature = {
  routes: [
    { path: '/pointMall', title: 'mall.title', gate: MALL_GATE, Page },
    { path: '/pointMall/history', title: 'mall.history', gate: POINTS_GATE, Page },
    { path: '/pointMall/details', title: 'mall.details', gate: POINTS_GATE, Page },
  ],
  menu: [
    { ...entry, menus: ['sideBar', 'centre'], order: -20 },
    { ...entry, menus: ['products'], order: 850 },
  ],
};
