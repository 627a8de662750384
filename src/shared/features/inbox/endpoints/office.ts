import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import {
  MemberLabel,
  OFFICE_API,
  OFFICE_READ,
  OFFICE_WRITE,
  OfMember,
  QUEUE_READ,
} from '@/shared/api/office-parts';
import { Count, Id, WHEN } from '@/shared/api/parts';
import { MAX_QUEUED } from '@/shared/office/queues';
import { SUPPORT } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import { QUESTION_TYPES } from '../feedback-types';

const MESSAGE_GROUPS = ['member', 'team', 'agents', 'everyone'] as const;

const text = Type.String({ maxLength: 2000, description: 'Plain text.' });

const AUDIENCE = {
  to: oneOf(MESSAGE_GROUPS),
  account: Type.Optional(Type.String({ maxLength: 255, description: "The member, or the team's agent." })),
  marketing: Type.Optional(Type.Boolean({ description: 'It promotes play. Defaults to true.' })),
};

export const officeMessageEndpoints = {
  feedbackQueue: {
    ...QUEUE_READ,
    staff: SUPPORT,
    path: `${OFFICE_API}/feedback`,
    summary: `The oldest ${MAX_QUEUED} pieces of feedback that are open`,
    response: Type.Array(
      Type.Object({
        id: Type.String(),
        member: Type.Optional(MemberLabel),
        email: Type.Optional(Type.String()),
        questionType: oneOf(QUESTION_TYPES),
        content: Type.String(),
        language: Type.String(),
        hasInbox: Type.Boolean(),
        ...WHEN,
      }),
    ),
  },
  closeFeedback: {
    ...OFFICE_WRITE,
    staff: SUPPORT,
    path: `${OFFICE_API}/feedback/{id}`,
    summary: "Close feedback, with or without a reply to the member's inbox",
    request: Type.Object({ id: Id, reply: Type.Optional(text) }),
    response: Type.Partial(OfMember),
  },
  sendMessage: {
    ...OFFICE_WRITE,
    staff: SUPPORT,
    happensOnce: true,
    path: `${OFFICE_API}/messages`,
    summary: 'Send a message to one member or a group',
    request: Type.Object({
      ...AUDIENCE,
      title: Type.String({ maxLength: 120 }),
      text,
    }),
    response: Type.Object({ recipients: Count, ...Type.Partial(OfMember).properties }),
  },
  messageRecipients: {
    ...OFFICE_READ,
    staff: SUPPORT,
    path: `${OFFICE_API}/messages/recipients`,
    summary: 'How many members a message would reach. It sends nothing',
    request: Type.Object(AUDIENCE),
    response: Type.Object({
      recipients: Count,
      account: Type.Optional(
        Type.String({ description: "The username of the member or the team's agent, if there is one." }),
      ),
    }),
  },
  sentMessages: {
    ...OFFICE_READ,
    staff: SUPPORT,
    path: `${OFFICE_API}/messages`,
    summary: 'The last 50 messages that staff wrote',
    response: Type.Array(
      Type.Object({
        title: Type.String(),
        text: Type.String(),
        staff: Type.String(),
        recipients: Count,
        ...WHEN,
      }),
    ),
  },
} satisfies Record<string, Endpoint>;
