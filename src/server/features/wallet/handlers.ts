import { gte, inArray, or, sql } from 'drizzle-orm';
import { moneyInGamesNow } from '@/server/features/bets/public';
import { withdrawOnlyMinor } from '@/server/features/protection/public';
import { readBalance } from '@/server/ledger/read';
import { callerId } from '@/server/platform/context';
import { found, rowsOf, sumOf } from '@/server/platform/db/rows';
import { major, majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { holderGate } from '@/shared/features/agents/gates';
import type { ContractKind } from '@/shared/features/agents/kinds';
import { toMinor } from '@/shared/money/amount';
import { checkGate, GUEST } from '@/shared/tenant/gate';
import { isUnpaid } from './deposits/deposits';
import { historyCsv, historyOf } from './history';
import { deposits, withdrawals } from './tables';

const RECENT_MS = 30 * 86_400_000;

export const walletHandlers = {
  balance: (_input, context) => readBalance(context, callerId(context)),

  async funds(_input, context) {
    const { db, nowMs } = context;
    const memberId = callerId(context);
    const isOnItsWay = or(inArray(deposits.status, ['processing', 'review']), isUnpaid(context));
    const coming = found(
      await db
        .select({
          pending: sumOf(deposits.amountMinor, isOnItsWay),
          recent: sumOf(deposits.amountMinor, gte(deposits.paidAtMs, nowMs - RECENT_MS)),
        })
        .from(deposits)
        .where(rowsOf(deposits, context, { memberId })),
    );
    const { amountMinor, feeMinor, refundedMinor, status, paidAtMs } = withdrawals;
    const going = found(
      await db
        .select({
          unconfirmed: sumOf(
            sql`${amountMinor} - ${feeMinor}`,
            inArray(status, ['awaitingReceipt', 'paused', 'disputed']),
          ),
          recent: sumOf(
            sql`${amountMinor} - coalesce(${refundedMinor}, 0)`,
            gte(paidAtMs, nowMs - RECENT_MS),
          ),
        })
        .from(withdrawals)
        .where(rowsOf(withdrawals, context, { memberId })),
    );
    const holds = (kind: ContractKind): number =>
      Number(checkGate(holderGate(kind), context.tenant, context.caller?.viewer ?? GUEST).open);
    const inGames = await moneyInGamesNow(context, memberId);
    const balance = await readBalance(context, memberId);
    const keptMinor = await withdrawOnlyMinor(context, memberId);
    // A wallet that is below zero has nothing kept.
    const availableMinor = toMinor(balance.available, context.tenant.currency.decimals);
    return {
      ...balance,
      withdrawOnly: major(context, keptMinor),
      playable: availableMinor ? major(context, availableMinor - keptMinor) : balance.available,
      inGames: majorFromSubMinor(context, inGames.amountSubMinor),
      stale: inGames.stale,
      pendingDeposits: major(context, coming.pending),
      unconfirmedWithdrawals: major(context, going.unconfirmed),
      deposited: major(context, coming.recent),
      withdrawn: major(context, going.recent),
      ...(context.tenant.flags.AGENTPOLICY3 && {
        divtypereq: holds('dividend'),
        dailysalreqtype: holds('dailyWage'),
        contracthoursalreq: holds('hourlySalary'),
        realtimesalreqtype: holds('realTimeSalary'),
      }),
    };
  },

  transactions: (query, context) => historyOf(context, callerId(context), query),

  exportTransactions: async (query, context) => ({
    fileName: `${context.tenant.id}-transactions.csv`,
    csv: await historyCsv(context, callerId(context), query),
  }),
} satisfies Partial<Handlers>;
