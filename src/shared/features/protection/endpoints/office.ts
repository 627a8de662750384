import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { MemberLabel, OFFICE_API, OFFICE_READ, OFFICE_WRITE, Reason } from '@/shared/api/office-parts';
import { Id, NOTHING, PAGED, PAGING, WHEN } from '@/shared/api/parts';
import { MAX_QUEUED } from '@/shared/office/queues';
import { ADMINS, SUPPORT } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import { DETAILS } from '../kinds';
import { EXCLUSION_MONTHS, Protection, Restriction } from './member';

const MEMBER = `${OFFICE_API}/members/{memberId}`;

const Details = Type.Array(
  Type.Object({ detail: oneOf(DETAILS), value: Type.String(), verified: Type.Boolean() }),
);

const write = { ...OFFICE_WRITE, staff: SUPPORT, response: NOTHING } as const;

export const officeProtectionEndpoints = {
  memberProtection: {
    ...OFFICE_READ,
    path: `${MEMBER}/protection`,
    summary: "A member's limits, exclusions and identity check",
    request: Type.Object({ memberId: Id }),
    response: Type.Object({
      ...Protection.properties,
      exclusions: Type.Array(
        Type.Object({
          id: Type.String(),
          ...Restriction.properties,
          state: oneOf(['inForce', 'over', 'lifted']),
          liftable: Type.Boolean(),
          reason: Type.Optional(Type.String()),
          ...WHEN,
        }),
        { description: 'Those made on this account, newest first.' },
      ),
    }),
  },
  imposeExclusion: {
    ...write,
    path: `${MEMBER}/exclusions`,
    summary: "Exclude a member from the licensee's brands",
    request: Type.Object({
      memberId: Id,
      kind: oneOf(['imposed', 'selfExclusion'], {
        description: '"selfExclusion" is at the member\'s own request, and cannot be lifted.',
      }),
      ...EXCLUSION_MONTHS,
      reason: Reason,
    }),
  },
  liftExclusion: {
    ...write,
    staff: ADMINS,
    path: `${MEMBER}/exclusions/{id}/lift`,
    summary: 'Lift an exclusion that staff imposed, or reopen a closed account',
    request: Type.Object({ memberId: Id, id: Id, reason: Reason }),
  },
  memberMatches: {
    ...OFFICE_READ,
    path: `${MEMBER}/matches`,
    summary: "The accounts that are taken to be the same person's, and why",
    request: Type.Object({ memberId: Id }),
    response: Type.Object({
      details: Details,
      accounts: Type.Array(Type.Object({ member: MemberLabel, shared: Details }), {
        description:
          "Up to 50, with no name if archived. `shared` has this member's details, and whether that account has verified them.",
      }),
      excludedOn: Type.Array(Type.String(), {
        description: 'The sister brands whose exclusions cover the member.',
      }),
    }),
  },
  duplicateAccounts: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/duplicates`,
    summary: 'People who have more than one account, the latest first',
    request: Type.Object(PAGING),
    response: Type.Object({
      content: Type.Array(
        Type.Object({
          count: Type.Integer(),
          accounts: Type.Array(MemberLabel, { description: 'The oldest 50.' }),
        }),
      ),
      ...PAGED,
    }),
  },
  disownDetail: {
    ...write,
    staff: ADMINS,
    path: `${MEMBER}/matches/undo`,
    summary:
      "Take an unverified detail that is someone else's from an account, and undo the matches that it made",
    request: Type.Object(
      { memberId: Id, detail: oneOf(DETAILS), ownerId: Type.Optional(Id), reason: Reason },
      {
        description:
          "The detail is that account's present one, or with `ownerId` that of the member whose it really is.",
      },
    ),
  },
  identityQueue: {
    ...OFFICE_READ,
    staff: SUPPORT,
    passive: true,
    path: `${OFFICE_API}/identities`,
    summary: `The oldest ${MAX_QUEUED} identity documents that are waiting`,
    response: Type.Array(
      Type.Object({
        member: MemberLabel,
        fullname: Type.Optional(Type.String()),
        birthday: Type.Optional(Type.String()),
        idNumber: Type.Optional(Type.String()),
        imageIds: Type.Array(Type.String()),
        ...WHEN,
      }),
    ),
  },
  identityDocument: {
    ...OFFICE_READ,
    staff: SUPPORT,
    audited: true,
    path: `${OFFICE_API}/identities/documents/{id}`,
    summary: 'One picture of an identity document',
    request: Type.Object({ id: Id }),
    response: Type.Object({ dataUrl: Type.String(), memberId: Type.String() }),
  },
  decideIdentity: {
    ...write,
    path: `${MEMBER}/identity`,
    summary: "Verify a member's identity, or reject their document",
    request: Type.Object({
      memberId: Id,
      decision: oneOf(['verify', 'reject']),
      reason: Type.Optional(Reason),
    }),
  },
  exportMember: {
    ...OFFICE_READ,
    staff: ADMINS,
    audited: true,
    path: `${MEMBER}/personalData`,
    summary: 'All that is stored about a member, as a JSON file',
    request: Type.Object({ memberId: Id }),
    response: Type.Object({ fileName: Type.String(), json: Type.String() }),
  },
  eraseMember: {
    ...write,
    staff: ADMINS,
    takesLong: true,
    path: `${MEMBER}/erasure`,
    summary: "Erase a member's personal data. The ledger and any exclusion stay whole",
    request: Type.Object({ memberId: Id, reason: Reason }),
  },
} satisfies Record<string, Endpoint>;
