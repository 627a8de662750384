import { Type } from '@sinclair/typebox';
import { ADMINS, SUPPORT } from '../office/roles';
import { oneOf } from '../schema-parts';
import { NOTHING } from './account-parts';
import type { Endpoint } from './endpoint';
import { Id, WHEN } from './money-parts';
import { MemberLabel, OFFICE_API, OFFICE_READ, OFFICE_WRITE, Reason } from './office-parts';
import { EXCLUSION_MONTHS, Protection, Restriction } from './protection';

const MEMBER = `${OFFICE_API}/members/{memberId}`;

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
  identityQueue: {
    ...OFFICE_READ,
    staff: SUPPORT,
    passive: true,
    path: `${OFFICE_API}/identities`,
    summary: 'The oldest 200 identity documents that are waiting',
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
    path: `${MEMBER}/erasure`,
    summary: "Erase a member's personal data. The ledger and any exclusion stay whole",
    request: Type.Object({ memberId: Id, reason: Reason }),
  },
} satisfies Record<string, Endpoint>;
