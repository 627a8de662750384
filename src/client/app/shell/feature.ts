import { Menu } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';

export const shellFeature: Feature = {
  menu: [{ menus: ['phone'], order: 1000, label: 'nav.menu', icon: Menu, target: { modal: 'menu' } }],
  modals: { menu: { Component: lazyPart('MenuSheet', () => import('./menu-sheet')) } },
};
