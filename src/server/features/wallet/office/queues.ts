import { and, eq, isNotNull, ne, or, type SQL, sql } from 'drizzle-orm';
import { countNewMembers, memberById, withMembers } from '@/server/features/accounts/public';
import { readProtectionStates, depositAllowances } from '@/server/features/protection/public';
import { moneyToday } from '@/server/features/reports/public';
import { overdrawnAmong, readBalance } from '@/server/ledger/read';
import { membersActedOn } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import { spanOf, today } from '@/server/platform/http/days';
import type { Handlers } from '@/server/platform/http/feature';
import { readProof } from '@/server/platform/proofs';
import type { Output } from '@/shared/api/endpoints';
import { MAX_QUEUED } from '@/shared/office/queues';
import { describeDeposit, isUnpaid } from '../deposits/deposits';
import { historyOf } from '../history';
import { deposits, withdrawals } from '../tables';
import { describeWithdrawal, withdrawalsOf } from '../withdrawals/withdrawals';

const RECENT_RESET_MS = 7 * 86_400_000;

function waitingDeposits(context: CallContext): SQL | undefined {
  const { status, method } = deposits;
  return and(rowsOf(deposits, context), or(eq(status, 'review'), and(isUnpaid(context), eq(method, 'bank'))));
}

function unpaidWith(context: CallContext, reference: string): SQL | undefined {
  const { id, status, method, reported } = deposits;
  const start = reference.toLowerCase().replace(/[\s-]/g, '');
  const isForStaff = and(ne(status, 'paid'), or(eq(method, 'bank'), isNotNull(reported)));
  return and(
    rowsOf(deposits, context),
    isForStaff,
    sql`starts_with(replace(${id}::text, '-', ''), ${start})`,
  );
}

function waitingWithdrawals(context: CallContext, status: 'requested' | 'disputed'): SQL | undefined {
  return and(rowsOf(withdrawals, context), eq(withdrawals.status, status));
}

async function withdrawalQueue(
  context: CallContext,
  status: 'requested' | 'disputed',
): Promise<Output<'withdrawalQueue'>> {
  const rows = await context.db
    .select()
    .from(withdrawals)
    .where(waitingWithdrawals(context, status))
    .orderBy(withdrawals.position)
    .limit(MAX_QUEUED);
  const memberIds = rows.map(({ memberId }) => memberId);
  const reset = await membersActedOn(context, 'resetMember', memberIds, context.nowMs - RECENT_RESET_MS);
  const overdrawn = await overdrawnAmong(context, memberIds);
  // Whoever pays needs the whole account number.
  return (await withMembers(context, rows)).map(([row, member]) => ({
    ...describeWithdrawal(context, row),
    payTo: row.payTo,
    claimedBy: row.claimedBy ?? undefined,
    overdrawn: overdrawn.has(row.memberId),
    recentlyReset: reset.has(row.memberId),
    member,
  }));
}

export const queueHandlers = {
  async figures(_input, context) {
    const { db, nowMs } = context;
    const { fromMs: todayMs = nowMs } = spanOf(context, { from: today(context).toString() });
    return {
      ...(await moneyToday(context)),
      newMembers: await countNewMembers(context, todayMs),
      waiting: {
        deposits: await db.$count(deposits, waitingDeposits(context)),
        withdrawals: await db.$count(withdrawals, waitingWithdrawals(context, 'requested')),
        disputes: await db.$count(withdrawals, waitingWithdrawals(context, 'disputed')),
      },
    };
  },

  async depositQueue({ reference }, context) {
    const rows = await context.db
      .select()
      .from(deposits)
      .where(reference ? unpaidWith(context, reference) : waitingDeposits(context))
      .orderBy(deposits.position)
      .limit(MAX_QUEUED);
    const memberIds = rows.map(({ memberId }) => memberId);
    const rooms = await depositAllowances(context, await readProtectionStates(context, memberIds));
    return (await withMembers(context, rows)).map(([row, member]) => {
      const roomSubMinor = rooms.get(row.memberId);
      return {
        ...describeDeposit(context, row),
        reported: row.reported ?? undefined,
        room: roomSubMinor === undefined ? undefined : majorFromSubMinor(context, roomSubMinor),
        member,
      };
    });
  },

  withdrawalQueue: (_input, context) => withdrawalQueue(context, 'requested'),

  disputeQueue: (_input, context) => withdrawalQueue(context, 'disputed'),

  officeProof: ({ id }, context) => readProof(context, { id }),

  memberLedger: async ({ memberId, ...query }, context) => ({
    balance: await readBalance(context, (await memberById(context, memberId)).id),
    history: await historyOf(context, memberId, query),
    withdrawals: await withdrawalsOf(context, memberId),
  }),
} satisfies Partial<Handlers>;
