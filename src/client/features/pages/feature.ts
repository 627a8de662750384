import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';

export const pagesFeature: Feature = {
  OwnPage: lazyPart('OwnPage', () => import('./own-page')),
  blocks: { columns: { Component: lazyPart('ColumnsBlock', () => import('./columns-block')) } },
};
