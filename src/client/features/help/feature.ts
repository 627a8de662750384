import { CircleHelp } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature, MenuEntry } from '@/client/runtime/manifest';
import { useApi } from '@/client/runtime/use-api';

declare module '@/client/runtime/manifest' {
  interface Modals {
    help: object;
  }
}

const IN_FOOTER = 6;

function useTopicMenu(): MenuEntry[] {
  return useApi('helpTopics', {})
    .slice(0, IN_FOOTER)
    .map(({ id, title }) => ({
      id: 'helpTopics',
      menus: ['help'],
      order: 0,
      label: { text: title },
      target: { link: `/help#${id}` },
    }));
}

export const helpFeature: Feature = {
  routes: [{ path: '/help', title: 'help.title', Page: lazyPart('HelpPage', () => import('./help-page')) }],
  menu: [
    {
      id: 'help',
      menus: ['sideBar'],
      order: 800,
      label: 'help.title',
      icon: CircleHelp,
      target: { link: '/help' },
    },
    { menus: ['account'], order: 800, label: 'help.title', icon: CircleHelp, target: { modal: 'help' } },
  ],
  useMenu: useTopicMenu,
  modals: { help: { Component: lazyPart('HelpModal', () => import('./help-modal')) } },
};
