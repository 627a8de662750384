import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';

export const blocksFeature: Feature = {
  blocks: {
    hero: { Component: lazyPart('HeroBlock', () => import('./hero-block')) },
    image: { Component: lazyPart('ImageBlock', () => import('./image-block')) },
    video: { Component: lazyPart('VideoBlock', () => import('./video-block')) },
    cards: { Component: lazyPart('CardsBlock', () => import('./cards-block')) },
    steps: { Component: lazyPart('StepsBlock', () => import('./steps-block')) },
    faq: { Component: lazyPart('FaqBlock', () => import('./faq-block')) },
    table: { Component: lazyPart('TableBlock', () => import('./table-block')) },
    callToAction: { Component: lazyPart('CallToActionBlock', () => import('./call-to-action-block')) },
    countdown: { Component: lazyPart('CountdownBlock', () => import('./countdown-block')) },
  },
};
