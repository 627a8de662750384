import type { Meta } from '@storybook/react-vite';
import { WHEN } from '@stories/fixtures/money';
import { COUNTS, onePage } from '@stories/fixtures/rewards';
import { fillIn, pressOn } from '@stories/form-play';
import { modal, page } from '@stories/story';

export default { title: 'Features/Inbox' } satisfies Meta;

const member = {};

const MESSAGES = onePage([
  {
    id: 'reply',
    title: 'About your question',
    text: 'Hello,\nA bank transfer takes a day.',
    read: false,
    ...WHEN,
  },
  {
    id: 'closing',
    title: 'Maintenance on Monday',
    text: 'We close for an hour at 04:00.',
    read: false,
    ...WHEN,
  },
  { id: 'sent', title: 'Your silk lantern', text: 'It is on its way.', read: true, ...WHEN },
]);

export const Messages = page('/member/messages', {
  member,
  calls: { ...COUNTS, messages: { answer: MESSAGES } },
  play: pressOn('[name=message]:last-child summary', '[name=message][open]'),
});
export const MessagesEmpty = page('/member/messages', { member });
export const MessagesError = page('/member/messages', { member, calls: { messages: 'error' } });
export const FeedbackFromAGuest = modal('feedback', { persona: 'guest' });
export const FeedbackTooShort = modal('feedback', {
  member,
  play: fillIn({ content: 'Hi' }, { until: '[aria-invalid=true]' }),
});
export const FeedbackSent = modal('feedback', {
  member,
  reply: 'success',
  play: fillIn({ content: 'Please add more dice games.' }),
});
