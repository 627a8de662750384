import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount, amountIn } from '@/shared/api/money-parts';
import { DAYS, Images, NOTHING } from '@/shared/api/parts';
import { MemberFacts } from '@/shared/features/accounts/endpoints/parts';
import { oneOf } from '@/shared/schema-parts';
import { MEMBERS, SANDBOX } from '@/shared/tenant/gate';
import {
  BARRIERS,
  IDENTITY_STATUSES,
  LIMIT_KINDS,
  LIMIT_PERIODS,
  MAX_STATEMENT_MONTHS,
  RESTRICTION_KINDS,
} from '../kinds';

const PATH = '/wps/protection';

const WHICH_LIMIT = {
  kind: oneOf(LIMIT_KINDS),
  period: oneOf(LIMIT_PERIODS, { description: 'The last 24 hours, 7 days or 30 days.' }),
};

export const Limit = Type.Object({
  ...WHICH_LIMIT,
  amount: amount('For a time limit, this and the figures below are minutes.'),
  used: amount(),
  left: amount(),
  pending: Type.Optional(
    Type.Object(
      {
        amount: Type.Optional(amount('Absent for a removal.')),
        confirmableAt: Type.String({ description: 'ISO 8601.' }),
        dateStr: Type.String(),
        confirmable: Type.Boolean(),
      },
      { description: 'An increase or a removal. It does nothing until it is confirmed.' },
    ),
  ),
});

export const Restriction = Type.Object({
  kind: oneOf(RESTRICTION_KINDS),
  endsAt: Type.Optional(Type.String({ description: 'ISO 8601. Absent if it has no end.' })),
  endDateStr: Type.Optional(Type.String()),
});

const barrier = Type.Optional(oneOf(BARRIERS));

export const Protection = Type.Object({
  restriction: Type.Optional(Restriction),
  barriers: Type.Object(
    { deposit: barrier, launch: barrier, demo: barrier },
    { description: 'The first thing that stands in the way of each.' },
  ),
  facts: MemberFacts,
  limits: Type.Array(Limit),
  withdrawOnly: Type.Optional(amount('The part of the balance that cannot be staked or sent on.')),
  realityCheck: Type.Object({
    minutes: Type.Optional(Type.Integer({ description: 'Absent when it is off.' })),
    due: Type.Optional(Type.Object({ minutesPlayed: Type.Integer(), netResult: amount() })),
  }),
  identity: Type.Object({
    status: oneOf(IDENTITY_STATUSES),
    reason: Type.Optional(Type.String({ description: 'Why staff rejected it.' })),
  }),
  marketing: Type.Boolean(),
  lookAgainInMs: Type.Optional(Type.Integer({ description: 'When time alone could change this answer.' })),
});

export const EXCLUSION_MONTHS = {
  months: Type.Optional(Type.Integer({ minimum: 6, maximum: 60 })),
  indefinite: Type.Optional(Type.Boolean({ description: 'In place of the months.' })),
};

/** No flag is in its gate, so no brand can turn these off. */
const change = { method: 'POST', moduleId: 'COMM3', gate: MEMBERS, response: Protection } as const;

const read = { method: 'GET', moduleId: 'COMM3', gate: MEMBERS, passive: true } as const;

export const protectionEndpoints = {
  protection: {
    ...read,
    path: PATH,
    summary: "The member's limits, break, reality check and identity check",
    topic: 'protection',
    request: NOTHING,
    response: Protection,
  },
  setLimit: {
    ...change,
    method: 'PUT',
    path: `${PATH}/limits`,
    summary: 'Set or lower a limit at once, or ask to raise it',
    request: Type.Object({
      ...WHICH_LIMIT,
      amount: amountIn('A decimal string in major units, or for a time limit whole minutes.'),
    }),
  },
  removeLimit: {
    ...change,
    method: 'DELETE',
    path: `${PATH}/limits`,
    summary: 'Ask to remove a limit',
    request: Type.Object(WHICH_LIMIT),
  },
  decideLimit: {
    ...change,
    path: `${PATH}/limits/decision`,
    summary: 'Confirm an increase or a removal after its 24 hours, or cancel it at any time',
    request: Type.Object({ ...WHICH_LIMIT, decision: oneOf(['confirm', 'cancel']) }),
  },
  declineLimit: {
    ...change,
    path: `${PATH}/limits/decline`,
    summary: 'Answer the limit prompt without setting a limit',
    request: NOTHING,
  },
  setRealityCheck: {
    ...change,
    method: 'PUT',
    path: `${PATH}/realityCheck`,
    summary: 'Set how often the reality check comes',
    request: Type.Object({
      minutes: Type.Optional(
        Type.Integer({ minimum: 20, maximum: 120, description: 'Leave it out to turn the check off.' }),
      ),
    }),
  },
  acknowledgeRealityCheck: {
    ...change,
    path: `${PATH}/realityCheck/acknowledgement`,
    summary: 'Acknowledge the reality check, so that stakes are taken again',
    request: NOTHING,
  },
  exclude: {
    ...change,
    path: `${PATH}/exclusions`,
    summary: 'Take a time-out, exclude oneself or close the account, at once',
    alwaysAnswers: true,
    duringForcedChange: true,
    request: Type.Object({
      kind: oneOf(['timeOut', 'selfExclusion', 'closure']),
      days: Type.Optional(Type.Integer({ minimum: 1, maximum: 42, description: 'For a time-out.' })),
      ...EXCLUSION_MONTHS,
    }),
  },
  setMarketing: {
    ...change,
    method: 'PUT',
    path: `${PATH}/marketing`,
    summary: 'Opt out of marketing, or back in',
    request: Type.Object({ marketing: Type.Boolean() }),
  },
  playStatement: {
    ...read,
    path: `${PATH}/statement`,
    summary: 'Net deposits and net result for up to 36 months',
    topic: 'wallet',
    request: Type.Object({
      months: Type.Optional(
        Type.Integer({
          minimum: 1,
          maximum: MAX_STATEMENT_MONTHS,
          description: 'In place of the first day. Defaults to 3.',
        }),
      ),
      ...DAYS,
    }),
    response: Type.Object({
      from: Type.String(),
      to: Type.String(),
      deposited: amount('With what other members sent.'),
      withdrawn: amount('With what was sent to other members.'),
      netDeposits: amount(),
      staked: amount('With open bets.'),
      won: amount(),
      netResult: amount(),
    }),
  },
  sendIdentity: {
    ...change,
    path: `${PATH}/identity`,
    summary: 'Send pictures of an identity document for staff to verify',
    multipart: true,
    request: Type.Object({ images: Images }),
  },
  sandboxIdentity: {
    ...change,
    path: '/sandbox/identity',
    summary: "Verify the caller's identity without staff",
    gate: { ...MEMBERS, ...SANDBOX },
    request: NOTHING,
  },
} satisfies Record<string, Endpoint>;

export type Limit = Static<typeof Limit>;
export type Restriction = Static<typeof Restriction>;
export type Protection = Static<typeof Protection>;
