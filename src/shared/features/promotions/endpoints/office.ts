import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount, amountIn } from '@/shared/api/money-parts';
import {
  DECISION,
  DECISION_WRITE,
  MemberLabel,
  OFFICE_API,
  OfMember,
  QUEUE_READ,
} from '@/shared/api/office-parts';
import { WHEN } from '@/shared/api/parts';
import { MAX_QUEUED } from '@/shared/office/queues';
import { FINANCE } from '@/shared/office/roles';

export const officeClaimEndpoints = {
  claimQueue: {
    ...QUEUE_READ,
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
    ...DECISION_WRITE,
    path: `${OFFICE_API}/claims/{id}`,
    summary: 'Pay or reject an entry',
    protection: ['bonus'],
    request: Type.Object({ ...DECISION, amount: Type.Optional(amountIn('Defaults to the most.')) }),
    response: Type.Object({ ...OfMember.properties, amount: Type.Optional(amount()) }),
  },
} satisfies Record<string, Endpoint>;
