import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount } from '@/shared/api/money-parts';
import { MemberLabel, OFFICE_API, OFFICE_READ, OFFICE_WRITE, Reason } from '@/shared/api/office-parts';
import { Id, WHEN } from '@/shared/api/parts';
import { MAX_QUEUED } from '@/shared/office/queues';
import { FINANCE } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';

const queue = { ...OFFICE_READ, staff: FINANCE, passive: true } as const;

const decision = {
  ...OFFICE_WRITE,
  staff: FINANCE,
  response: Type.Object({ memberId: Type.String(), amount: Type.Optional(amount()) }),
} as const;

export const officeGameWalletEndpoints = {
  gameTransferQueue: {
    ...queue,
    path: `${OFFICE_API}/gameTransfers`,
    summary: `Transfers to and from vendors' wallets whose outcome has been unknown for a minute. The oldest ${MAX_QUEUED}`,
    response: Type.Array(
      Type.Object({
        id: Type.String({ description: "The aggregator's transaction_uuid." }),
        member: MemberLabel,
        vendorName: Type.String(),
        direction: oneOf(['in', 'out'], { description: "Into the vendor's wallet, or out of it." }),
        amount: amount(),
        tries: Type.Integer(),
        lastAnswer: Type.Optional(Type.String()),
        ...WHEN,
      }),
    ),
  },
  retryGameTransfer: {
    ...decision,
    path: `${OFFICE_API}/gameTransfers/{id}/retry`,
    summary: 'Send a game wallet transfer again',
    request: Type.Object({ id: Id }),
  },
  decideGameTransfer: {
    ...decision,
    path: `${OFFICE_API}/gameTransfers/{id}`,
    summary: 'Say how a game wallet transfer went',
    movesMoney: true,
    protection: ['owed'],
    request: Type.Object({
      id: Id,
      outcome: oneOf(['done', 'refused'], { description: 'Whether the aggregator moved the money.' }),
      reason: Type.Optional(Reason),
    }),
  },
  unbookedTransactionQueue: {
    ...queue,
    path: `${OFFICE_API}/unbookedTransactions`,
    summary: `Play in vendors' wallets that could not be recorded. The oldest ${MAX_QUEUED}`,
    response: Type.Array(
      Type.Object({
        id: Type.String(),
        member: MemberLabel,
        gameCode: Type.String(),
        amount: Type.Optional(amount('Absent if it could not be read.')),
        problem: Type.String(),
        ...WHEN,
      }),
    ),
  },
  decideUnbookedTransaction: {
    ...decision,
    path: `${OFFICE_API}/unbookedTransactions`,
    summary: "Record or dismiss a vendor's transaction",
    request: Type.Object({
      id: Type.String({ maxLength: 1000 }),
      decision: oneOf(['stake', 'win', 'dismiss']),
      reason: Type.Optional(Reason),
    }),
  },
} satisfies Record<string, Endpoint>;
