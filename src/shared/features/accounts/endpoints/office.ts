import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_API, OFFICE_READ, OFFICE_WRITE, Reason } from '@/shared/api/office-parts';
import { CsvFile, DAYS, Id, NOTHING, PAGING, typed, WHEN } from '@/shared/api/parts';
import { DELIVERY_OUTCOMES } from '@/shared/deliveries';
import { MEMBERS_PER_PAGE } from '@/shared/office/queues';
import { ADMINS, SUPPORT } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';

const MEMBER = `${OFFICE_API}/members/{memberId}`;

const Summary = Type.Object({
  id: Type.String(),
  account: Type.String(),
  name: Type.Optional(Type.String({ description: "Their full name, or else their bank account's holder." })),
  role: oneOf(['member', 'agent', 'trial']),
  suspended: Type.Boolean(),
  ...WHEN,
});

export const SIGN_IN_OUTCOMES = ['signedIn', 'wrongPassword', 'extraCheck', 'suspended'] as const;

export const RESETS = ['password', 'paymentPassword', 'authenticator'] as const;

export const officeMemberEndpoints = {
  findMembers: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/members`,
    summary: `A page of ${MEMBERS_PER_PAGE} members, by the start of their username, any part of their name, or their phone, e-mail or id. Without a search, the newest`,
    request: Type.Object({ search: Type.Optional(typed()), pageNum: PAGING.pageNum }),
    response: Type.Array(Summary),
  },
  lookUpMember: {
    ...OFFICE_READ,
    path: MEMBER,
    summary: 'Look up a member',
    audited: true,
    request: Type.Object({ memberId: Id }),
    response: Type.Object({
      ...Summary.properties,
      details: Type.Array(Type.Object({ label: Type.String(), value: Type.String() })),
      resettable: Type.Array(oneOf(RESETS)),
      signIns: Type.Array(
        Type.Object({ outcome: oneOf(SIGN_IN_OUTCOMES), ip: Type.String(), device: Type.String(), ...WHEN }),
        { description: 'The last 50.' },
      ),
      deliveries: Type.Array(
        Type.Object({
          channel: oneOf(['sms', 'email']),
          to: Type.String(),
          purpose: Type.String(),
          outcome: oneOf(DELIVERY_OUTCOMES),
          ...WHEN,
        }),
        { description: 'The last 50. Their texts are not kept.' },
      ),
    }),
  },
  exportAnswers: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/answers/export`,
    summary:
      'The answers to custom fields of the members who joined on these days, as CSV, up to 10,000 rows',
    staff: ADMINS,
    audited: true,
    request: Type.Object(DAYS),
    response: CsvFile,
  },
  suspendMember: {
    ...OFFICE_WRITE,
    path: `${MEMBER}/suspension`,
    summary: 'Suspend a member, or lift that',
    request: Type.Object({ memberId: Id, suspended: Type.Boolean(), reason: Reason }),
    response: NOTHING,
  },
  resetMember: {
    ...OFFICE_WRITE,
    path: `${MEMBER}/reset`,
    summary: "Reset one of a member's credentials",
    staff: SUPPORT,
    request: Type.Object({ memberId: Id, what: oneOf(RESETS), reason: Reason }),
    response: Type.Object({
      url: Type.Optional(
        Type.String({ description: 'For a password: the link that sets a new one, for 30 minutes.' }),
      ),
    }),
  },
} satisfies Record<string, Endpoint>;
