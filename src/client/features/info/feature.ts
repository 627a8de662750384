import { INFO_PAGES_GATE } from '../../../shared/content-gates';
import { lazyPart } from '../../runtime/lazy-part';
import type { Feature } from '../../runtime/manifest';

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
