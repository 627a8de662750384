import { Menu } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { SHEET_ENTRY } from '@/shared/tenant/menus';

export const shellFeature: Feature = {
  menu: [
    {
      id: SHEET_ENTRY,
      menus: ['phone'],
      order: 1000,
      label: 'nav.menu',
      icon: Menu,
      target: { modal: 'menu' },
    },
  ],
  modals: { menu: { Component: lazyPart('MenuSheet', () => import('./menu-sheet')) } },
};
