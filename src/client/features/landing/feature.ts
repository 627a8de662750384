import { House } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { CATEGORIES } from '@/shared/features/games/categories';

const LandingPage = lazyPart('LandingPage', () => import('./landing-page'));

export const landingFeature: Feature = {
  routes: [
    { path: '/', aliases: ['/index', '/index.html', '/home'], Page: LandingPage },
    { path: '/lotto', title: 'category.LOTT', gate: CATEGORIES.LOTT.gate, Page: LandingPage },
  ],
  menu: [{ id: 'home', menus: ['phone'], order: 0, label: 'nav.home', icon: House, target: { link: '/' } }],
  blocks: { richText: { Component: lazyPart('RichTextBlock', () => import('./rich-text-block')) } },
};
