import { MessageSquareText, Send } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { SUPPORT } from '@/shared/office/roles';
import { FeedbackQueue } from './feedback-queue';
import { MessagesPage } from './messages-page';

export const OFFICE: OfficeFeature = {
  pages: [
    {
      path: '/feedback',
      title: 'Feedback',
      roles: SUPPORT,
      menu: { order: 36, icon: MessageSquareText },
      Page: FeedbackQueue,
    },
    {
      path: '/messages',
      title: 'Messages',
      roles: SUPPORT,
      menu: { order: 42, icon: Send },
      Page: MessagesPage,
    },
  ],
};
