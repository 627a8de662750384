import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { INFO_PAGES_GATE } from '@/shared/features/info/gates';

const NAMES = ['description', 'sponsor'] as const;

const Page = lazyPart('InfoPage', () => import('./info-page'));

export const infoFeature: Feature = {
  routes: NAMES.map((name) => ({ path: `/${name}`, title: `info.${name}`, gate: INFO_PAGES_GATE, Page })),
  menu: NAMES.map((name) => ({
    menus: ['legal'],
    order: 10,
    label: `info.${name}`,
    target: { link: `/${name}` },
  })),
};
