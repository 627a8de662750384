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

/** These stand in the small print, which no layout can trim. */
const LEGAL_TOPICS = ['terms', 'privacy'];

function useTopicMenu(): MenuEntry[] {
  const entries = useApi('helpTopics', {}).map(({ id, title }): MenuEntry => ({
    ...(LEGAL_TOPICS.includes(id) ? { menus: ['legal'] } : { id: 'helpTopics', menus: ['help'] }),
    order: 0,
    label: { text: title },
    target: { link: `/help#${id}` },
  }));
  return [...entries.filter(({ id }) => id).slice(0, IN_FOOTER), ...entries.filter(({ id }) => !id)];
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
