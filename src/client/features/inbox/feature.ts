import { Mail, PenLine } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { memberPages } from '@/client/runtime/member-pages';
import { FEEDBACK_GATE, INBOX_GATE } from '@/shared/features/inbox/gates';

declare module '@/client/runtime/manifest' {
  interface Modals {
    feedback: object;
  }
  interface Counters {
    unreadCount: 'messages';
  }
}

const { routes, menu } = memberPages(-10, [
  [
    'messages',
    'inbox.title',
    Mail,
    INBOX_GATE,
    ['account'],
    lazyPart('InboxPage', () => import('./inbox-page')),
    ['unreadCount', 'messages'],
  ],
]);

export const inboxFeature: Feature = {
  routes,
  menu: [
    ...menu,
    {
      id: 'feedback',
      menus: ['sideBar', 'help'],
      order: 810,
      label: 'feedback.title',
      icon: PenLine,
      target: { modal: 'feedback' },
    },
  ],
  modals: {
    feedback: { gate: FEEDBACK_GATE, Component: lazyPart('FeedbackModal', () => import('./feedback-modal')) },
  },
};
