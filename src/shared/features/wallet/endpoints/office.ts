import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import {
  amount,
  amountIn,
  Balance,
  History,
  HISTORY_FILTER,
  HISTORY_PAGE,
  Proof,
} from '@/shared/api/money-parts';
import {
  MemberLabel as member,
  OFFICE_API,
  OFFICE_READ,
  OFFICE_WRITE,
  OfMember,
  Reason,
} from '@/shared/api/office-parts';
import { Id, PAGED, PAGING } from '@/shared/api/parts';
import { MAX_QUEUED } from '@/shared/office/queues';
import { FINANCE } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import { Deposit, Withdrawal } from './parts';

const Tally = Type.Object({ count: Type.Integer(), amount: amount() });

const reported = Type.Optional(
  Type.String({ description: 'What the cashier said was paid, if that differs.' }),
);

const paidStr = Type.Optional(Type.String({ description: 'When it was paid.' }));

const queue = { ...OFFICE_READ, staff: FINANCE, passive: true } as const;

const decision = {
  ...OFFICE_WRITE,
  staff: FINANCE,
  movesMoney: true,
  response: Type.Object({ ...OfMember.properties, amount: amount() }),
} as const;

const QueuedWithdrawals = Type.Array(
  Type.Object({
    ...Withdrawal.properties,
    member,
    claimedBy: Type.Optional(Type.String()),
    overdrawn: Type.Boolean({
      description: 'A rollback has taken their wallet below zero, so it cannot be paid.',
    }),
    recentlyReset: Type.Boolean({
      description: "Staff have reset the member's credentials in the last week.",
    }),
  }),
  {
    description: `The oldest ${MAX_QUEUED}.`,
  },
);

export const officeMoneyEndpoints = {
  figures: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/figures`,
    summary: "Today's figures, from midnight in the brand's time zone",
    passive: true,
    takesLong: true,
    response: Type.Object({
      deposits: Tally,
      withdrawals: Tally,
      refunds: amount(),
      newMembers: Type.Integer(),
      owed: amount("What is in members' wallets, at vendors and on open bets now, as in the report."),
      waiting: Type.Object({
        deposits: Type.Integer(),
        withdrawals: Type.Integer(),
        disputes: Type.Integer(),
      }),
    }),
  },
  depositQueue: {
    ...queue,
    path: `${OFFICE_API}/deposits`,
    summary: 'Bank transfers to confirm, and cashier payments of another amount than was asked for',
    request: Type.Object({
      reference: Type.Optional(
        Type.String({
          maxLength: 40,
          description: 'Or its start. This finds rejected, cancelled and expired ones too.',
        }),
      ),
    }),
    response: Type.Array(
      Type.Object({
        ...Deposit.properties,
        reported,
        room: Type.Optional(amount("What the member's limits leave. The rest could only be withdrawn.")),
        member,
      }),
      {
        description: `The oldest ${MAX_QUEUED}.`,
      },
    ),
  },
  withdrawalQueue: {
    ...queue,
    path: `${OFFICE_API}/withdrawals`,
    summary: 'Withdrawals to pay',
    response: QueuedWithdrawals,
  },
  disputeQueue: {
    ...queue,
    path: `${OFFICE_API}/disputes`,
    summary: 'Disputed withdrawals',
    response: QueuedWithdrawals,
  },
  decideDeposit: {
    ...decision,
    path: `${OFFICE_API}/deposits/{id}`,
    summary: 'Confirm or reject a deposit',
    protection: ['arrival'],
    request: Type.Object({
      id: Id,
      decision: oneOf(['confirm', 'reject']),
      amount: Type.Optional(amountIn('What arrived, if it is not what was asked for.')),
      reason: Type.Optional(Reason),
    }),
  },
  claimWithdrawal: {
    ...OFFICE_WRITE,
    path: `${OFFICE_API}/withdrawals/{id}/claim`,
    summary: 'Start paying a withdrawal, or release it',
    staff: FINANCE,
    request: Type.Object({
      id: Id,
      claim: Type.Boolean(),
      claimedBy: Type.Optional(
        Type.String({
          maxLength: 40,
          description: "For an admin's release: whose claim was shown. It is refused if it is now another's.",
        }),
      ),
    }),
    response: decision.response,
  },
  decideWithdrawal: {
    ...decision,
    path: `${OFFICE_API}/withdrawals/{id}`,
    summary: 'Decide a withdrawal or its dispute',
    protection: ['withdrawal'],
    request: Type.Object({
      id: Id,
      decision: oneOf(['pay', 'reject', 'refund', 'force']),
      amount: Type.Optional(amountIn('For a refund, if it is not all that the member says is missing.')),
      reason: Type.Optional(Reason),
    }),
  },
  officeProof: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/proofs/{id}`,
    summary: 'Open a proof image',
    staff: FINANCE,
    audited: true,
    request: Type.Object({ id: Id }),
    response: Type.Object({ ...Proof.properties, ...OfMember.properties }),
  },
  memberLedger: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/members/{memberId}/ledger`,
    summary: "A member's balance, last withdrawals and a page of their history",
    request: Type.Object({ memberId: Id, ...HISTORY_FILTER, ...HISTORY_PAGE }),
    response: Type.Object({ balance: Balance, history: History, withdrawals: Type.Array(Withdrawal) }),
  },
  memberDeposits: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/members/{memberId}/deposits`,
    summary: "A member's deposits, paid or not, newest first",
    request: Type.Object({ memberId: Id, ...PAGING }),
    response: Type.Object({
      content: Type.Array(Type.Object({ ...Deposit.properties, reported, paidStr })),
      ...PAGED,
    }),
  },
  memberWithdrawals: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/members/{memberId}/withdrawals`,
    summary: "A member's withdrawals, newest first. Support staff get only the end of an account number",
    request: Type.Object({ memberId: Id, ...PAGING }),
    response: Type.Object({
      content: Type.Array(Type.Object({ ...Withdrawal.properties, paidStr })),
      ...PAGED,
    }),
  },
  adjustBalance: {
    ...decision,
    path: `${OFFICE_API}/members/{memberId}/adjustments`,
    summary: "Adjust a member's balance",
    protection: ['owed'],
    request: Type.Object({
      memberId: Id,
      direction: oneOf(['credit', 'debit']),
      amount: amountIn(),
      reason: Reason,
    }),
  },
} satisfies Record<string, Endpoint>;
