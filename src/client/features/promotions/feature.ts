import { Crown, Flag, Gift, HandCoins, UserRoundPlus } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { memberPages } from '@/client/runtime/member-pages';
import type { Output } from '@/shared/api/endpoints';
import type { Promotion } from '@/shared/features/promotions/endpoints/promotions';
import {
  MISSIONS_GATE,
  PROMOTIONS_GATE as gate,
  REFERRAL_GATE,
  REWARDS_GATE,
  VIP_GATE,
} from '@/shared/features/promotions/gates';

declare module '@/client/runtime/manifest' {
  interface Modals {
    promotion: { promotion: Promotion };
  }
  interface Counters {
    rewardCounts: keyof Output<'rewardCounts'>;
  }
}

const PAGES = memberPages(-30, [
  [
    'rewards',
    'rewards.title',
    Gift,
    REWARDS_GATE,
    ['account'],
    lazyPart('RewardsPage', () => import('./rewards/rewards-page'), ['unlessRestricted']),
    ['rewardCounts', 'rewards'],
  ],
  [
    'missions',
    'missions.title',
    Flag,
    MISSIONS_GATE,
    ['account'],
    lazyPart('MissionsPage', () => import('./rewards/missions-page'), ['unlessRestricted']),
    ['rewardCounts', 'missions'],
  ],
  [
    'vip',
    'vip.title',
    Crown,
    VIP_GATE,
    [],
    lazyPart('VipPage', () => import('./rewards/vip-page'), ['unlessRestricted']),
    ['rewardCounts', 'vip'],
  ],
  [
    'bonuses',
    'bonuses.title',
    HandCoins,
    REWARDS_GATE,
    [],
    lazyPart('BonusesPage', () => import('./rewards/bonuses-page')),
  ],
  [
    'referral',
    'referral.title',
    UserRoundPlus,
    REFERRAL_GATE,
    [],
    lazyPart('ReferralPage', () => import('./rewards/referral-page')),
  ],
]);

export const promotionsFeature: Feature = {
  routes: [
    ...PAGES.routes,
    {
      path: '/promotions',
      title: 'nav.promotions',
      gate,
      Page: lazyPart('PromotionsPage', () => import('./promotions-page')),
    },
  ],
  menu: [
    ...PAGES.menu,
    {
      id: 'promotions',
      menus: ['top', 'phone'],
      order: 900,
      label: 'nav.promotions',
      icon: Gift,
      target: { link: '/promotions' },
    },
  ],
  modals: { promotion: { gate, Component: lazyPart('PromotionModal', () => import('./promotion-modal')) } },
  blocks: {
    promotions: { gate, Component: lazyPart('PromotionsBlock', () => import('./promotions-block')) },
  },
};
