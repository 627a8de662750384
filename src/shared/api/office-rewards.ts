import { Type } from '@sinclair/typebox';
import { QUESTION_TYPES } from '../feedback-types';
import { MAX_QUEUED } from '../office/queues';
import { FINANCE, SUPPORT } from '../office/roles';
import { oneOf } from '../schema-parts';
import { Count } from './content';
import type { Endpoint } from './endpoint';
import { amount, amountIn, Id, WHEN } from './money-parts';
import { MemberLabel, OFFICE_API, OFFICE_READ, OFFICE_WRITE, OfMember, Reason } from './office-parts';
import { Redemption } from './points';

const MESSAGE_GROUPS = ['member', 'team', 'agents', 'everyone'] as const;

const queue = { ...OFFICE_READ, passive: true } as const;

const decision = { ...OFFICE_WRITE, staff: FINANCE, movesMoney: true, response: OfMember } as const;

const DECISION = { id: Id, decision: oneOf(['approve', 'reject']), reason: Type.Optional(Reason) };

const text = Type.String({ maxLength: 2000, description: 'Plain text.' });

const AUDIENCE = {
  to: oneOf(MESSAGE_GROUPS),
  account: Type.Optional(Type.String({ maxLength: 255, description: "The member, or the team's agent." })),
  marketing: Type.Optional(Type.Boolean({ description: 'It promotes play. Defaults to true.' })),
};

export const officeRewardEndpoints = {
  claimQueue: {
    ...queue,
    staff: FINANCE,
    path: `${OFFICE_API}/claims`,
    summary: `The oldest ${MAX_QUEUED} entries in activities that wait for review`,
    response: Type.Array(
      Type.Object({
        id: Type.String(),
        member: MemberLabel,
        title: Type.String(),
        comment: Type.String(),
        imageIds: Type.Array(Type.String()),
        amount: amount('The most that can be paid.'),
        ...WHEN,
      }),
    ),
  },
  decideClaim: {
    ...decision,
    path: `${OFFICE_API}/claims/{id}`,
    summary: 'Pay or reject an entry',
    protection: ['bonus'],
    request: Type.Object({ ...DECISION, amount: Type.Optional(amountIn('Defaults to the most.')) }),
    response: Type.Object({ ...OfMember.properties, amount: Type.Optional(amount()) }),
  },
  redemptionQueue: {
    ...queue,
    staff: FINANCE,
    path: `${OFFICE_API}/redemptions`,
    summary: `The oldest ${MAX_QUEUED} redemptions that wait for a decision`,
    response: Type.Array(
      Type.Object({
        ...Redemption.properties,
        member: MemberLabel,
        overdrawn: Type.Boolean({ description: 'Bets that earned these points have been rolled back.' }),
      }),
    ),
  },
  decideRedemption: {
    ...decision,
    path: `${OFFICE_API}/redemptions/{id}`,
    summary: 'Approve a redemption, or reject it and return its points and stock',
    protection: ['bonus'],
    request: Type.Object(DECISION),
  },
  feedbackQueue: {
    ...queue,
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
