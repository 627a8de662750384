import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { Count, Id, maybeTyped, NOTHING, PAGED, PAGING, typed, WHEN } from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { QUESTION_TYPES } from '../feedback-types';
import { FEEDBACK_GATE, INBOX_GATE } from '../gates';

const Message = Type.Object({
  id: Type.String(),
  title: Type.String(),
  text: Type.String({ description: 'Plain text.' }),
  read: Type.Boolean(),
  ...WHEN,
});

type Message = Static<typeof Message>;

const inbox = { moduleId: 'INBOX3', gate: INBOX_GATE } as const;

const read = { ...inbox, method: 'GET', passive: true, topic: 'inbox' } as const;

export const messageEndpoints = {
  unreadCount: {
    ...read,
    path: '/wps/relay/CSP_unreadCount',
    summary: 'How many messages are unread',
    request: NOTHING,
    response: Type.Object({ messages: Count }),
  },
  messages: {
    ...read,
    path: '/wps/messages',
    summary: "The member's messages, newest first",
    request: Type.Object(PAGING),
    response: Type.Object({ content: Type.Array(Message), ...PAGED }),
  },
  readMessages: {
    ...inbox,
    method: 'POST',
    path: '/wps/messages/read',
    summary: 'Mark one message as read, or all',
    request: Type.Object({ id: Type.Optional(Id) }),
    response: NOTHING,
  },
  deleteMessage: {
    ...inbox,
    method: 'DELETE',
    path: '/wps/messages/{id}',
    summary: "Take a message out of the member's inbox",
    request: Type.Object({ id: Id }),
    response: NOTHING,
  },
  sendFeedback: {
    method: 'PUT',
    moduleId: 'FEEDBACK3',
    gate: FEEDBACK_GATE,
    path: '/wps/feedback',
    summary: "Write to staff. A member's answer comes to their inbox",
    request: Type.Object({
      questionType: oneOf(QUESTION_TYPES),
      content: typed('5 to 140 characters.'),
      email: maybeTyped('Where staff can answer someone who has no inbox.'),
    }),
    response: NOTHING,
  },
} satisfies Record<string, Endpoint>;
