import type { BrandContext } from '@/server/platform/context';
import { statement } from '@/server/platform/db/statement';
import { type LimitKind, type LimitPeriod, PERIOD_MINUTES } from '@/shared/features/protection/kinds';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import type { LimitInForce, ProtectionState } from './state';

/** Every query here is given the same values, as `p`. */
function usage(name: string, figure: string): ReturnType<typeof statement<{ used: string }>> {
  return statement(
    `used_${name}`,
    `select (${figure})::numeric::text as used from (select $1::text as tenant, $2::text::uuid[] as members, $3::timestamptz as since,
       $4::timestamptz as now, $5::text as except_id, $6::numeric as unit) p`,
  );
}

function sum(figure: string, table: string, where: string): string {
  return `(select coalesce(sum(${figure}), 0) from ${table} where tenant_id = p.tenant and member_id = any(p.members) and ${where})`;
}

const IS_BEING_PAID = `status in ('processing', 'review')`;
const CAN_BE_PAID = `status = 'pending' and expires_at > p.now`;
const IS_COUNTED_BET = `status <> 'rolledBack' and id <> p.except_id`;
const IS_COUNTED_TOP_UP = `direction = 'in' and status <> 'refused' and id::text <> p.except_id`;

const ARRIVED = `p.unit * (${sum('amount_minor', 'deposits', `status = 'paid' and paid_at > p.since`)}
  + ${sum('amount_minor', 'ledger_entries', `account = 'available' and kind = 'transfer' and amount_minor > 0 and posted_at > p.since`)})`;

/** What is in vendors' wallets, as last reported. It can be lost without a callback, so a loss limit counts it as lost. */
const AT_VENDORS = `greatest(0, ${sum('amount_fine', 'game_transfers', IS_COUNTED_TOP_UP)}
  - ${sum('amount_fine', 'game_transfers', `direction = 'out' and status = 'done'`)}
  - case when exists (select from game_transfers where tenant_id = p.tenant and member_id = any(p.members))
    then ${sum('stake_fine - win_fine', 'bets', `at_vendor and ${IS_COUNTED_BET}`)} else 0 end)`;

const USED: Record<LimitKind, ReturnType<typeof usage>> = {
  deposit: usage(
    'deposit',
    `${ARRIVED} + p.unit * (${sum('amount_minor', 'deposits', `${IS_BEING_PAID} and created_at > p.since`)}
      + ${sum('amount_minor', 'deposits', `${CAN_BE_PAID} and id::text <> p.except_id`)})`,
  ),
  stake: usage(
    'stake',
    `${sum('stake_fine', 'bets', `placed_at > p.since and not at_vendor and ${IS_COUNTED_BET}`)}
     + greatest(${sum('amount_fine', 'game_transfers', `created_at > p.since and ${IS_COUNTED_TOP_UP}`)},
       ${sum('stake_fine', 'bets', `placed_at > p.since and at_vendor and ${IS_COUNTED_BET}`)})`,
  ),
  loss: usage(
    'loss',
    `${sum('stake_fine - win_fine', 'bets', `placed_at > p.since and ${IS_COUNTED_BET}`)} + ${AT_VENDORS}`,
  ),
  time: usage(
    'time',
    `floor(${sum('extract(epoch from last_at - greatest(started_at, p.since))', 'sittings', 'last_at > p.since')} / 60)`,
  ),
};

const owed = usage(
  'owed',
  `${AT_VENDORS} + ${sum('greatest(available_minor + held_minor, 0)', 'ledger_wallets', 'true')}
   + ${sum('1', 'bets', `status = 'open'`)} + ${sum('1', 'deposits', `(${IS_BEING_PAID} or ${CAN_BE_PAID})`)}
   + ${sum('1', 'withdrawals', `status in ('awaitingReceipt', 'paused', 'disputed')`)}`,
);

const unpaid = usage('unpaid', sum('1', 'deposits', `status <> 'paid' and created_at > p.since`));

const netResult = usage(
  'result',
  sum('win_fine - stake_fine', 'bets', `placed_at >= p.since and ${IS_COUNTED_BET}`),
);

async function runUsage(
  query: ReturnType<typeof usage>,
  { db, tenant, nowMs }: BrandContext,
  accountIds: string[],
  sinceMs = nowMs,
  exceptId = '',
): Promise<bigint> {
  const moments = [sinceMs, nowMs].map((ms) => new Date(ms).toISOString());
  const unit = subMinorPerMinor(tenant.currency.decimals);
  const [row] = await query(db, tenant.id, `{${String(accountIds)}}`, ...moments, exceptId, unit);
  return BigInt(row?.used ?? 0);
}

export interface UsageOptions {
  /** The bet, top-up or deposit that is being checked. Its row is written before its money moves, and must not count twice. */
  exceptId?: string;
}

function periodStartMs(period: LimitPeriod, nowMs: number): number {
  return nowMs - PERIOD_MINUTES[period] * 60_000;
}

/** In the limit's own units. A member who is ahead has a loss below zero. */
export function limitUsage(
  context: BrandContext,
  accountIds: string[],
  { kind, period }: LimitInForce,
  { exceptId }: UsageOptions = {},
): Promise<bigint> {
  return runUsage(USED[kind], context, accountIds, periodStartMs(period, context.nowMs), exceptId);
}

/** What the person's tightest limit of a kind still allows, over all of their accounts. Undefined if there is none. */
export async function remainingAllowance(
  context: BrandContext,
  { accountIds, limits }: ProtectionState,
  kind: LimitKind,
  options?: UsageOptions,
): Promise<bigint | undefined> {
  let least: bigint | undefined;
  for (const limit of limits.filter((each) => each.kind === kind)) {
    const left = limit.maximum - (await limitUsage(context, accountIds, limit, options));
    if (least === undefined || left < least) least = left < 0n ? 0n : left;
  }
  return least;
}

const arrivals = statement<{ memberId: string; allowance: string }>(
  'deposit_allowances',
  `select p.member as "memberId", greatest(0, min(p.maximum - ${ARRIVED}))::text as allowance
   from (select $1::text as tenant, $2::numeric as unit, asked.*
     from json_to_recordset($3::text::json) asked (member uuid, members uuid[], since timestamptz, maximum numeric)) p
   group by p.member`,
);

/**
 * How much of a deposit that arrives now each of these members could play with, by their id. One who could play with all
 * of it has no entry. It is one query, however many they are.
 */
export async function depositAllowances(
  { db, tenant, nowMs }: BrandContext,
  states: ProtectionState[],
): Promise<Map<string, bigint>> {
  const depositLimits = states.flatMap(({ memberId, accountIds, limits }) =>
    limits
      .filter(({ kind }) => kind === 'deposit')
      .map(({ period, maximum }) => ({
        member: memberId,
        members: accountIds,
        since: new Date(periodStartMs(period, nowMs)),
        maximum: String(maximum),
      })),
  );
  const unit = subMinorPerMinor(tenant.currency.decimals);
  const rows =
    depositLimits.length > 0 ? await arrivals(db, tenant.id, unit, JSON.stringify(depositLimits)) : [];
  const allowances = new Map(rows.map(({ memberId, allowance }) => [memberId, BigInt(allowance)]));
  for (const { memberId, restriction } of states) if (restriction) allowances.set(memberId, 0n);
  return allowances;
}

/** Whether any of a member's money is in their wallet, in play or on its way. */
export async function hasOutstandingFunds(context: BrandContext, memberId: string): Promise<boolean> {
  return (await runUsage(owed, context, [memberId])) > 0n;
}

/** Whether a deposit that has lapsed or failed is recent enough for its money still to turn up. */
export async function hasRecentUnpaidDeposit(context: BrandContext, memberId: string): Promise<boolean> {
  return (await runUsage(unpaid, context, [memberId], context.nowMs - PERIOD_MINUTES.week * 60_000)) > 0n;
}

export function netResultSince(
  context: BrandContext,
  accountIds: string[],
  sinceMs: number,
): Promise<bigint> {
  return runUsage(netResult, context, accountIds, sinceMs);
}
