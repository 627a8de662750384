import { finePerMinor } from '../../../shared/money/fine';
import { type LimitKind, PERIOD_MINUTES } from '../../../shared/protection/kinds';
import { statement } from '../../platform/db/statement';
import type { BrandContext } from '../../platform/http/feature';
import type { LimitInForce, Standing } from './standing';

/** Every query here is given the same values, as `p`. */
function usage(name: string, figure: string): ReturnType<typeof statement<{ used: string }>> {
  return statement(
    `used_${name}`,
    `select (${figure})::numeric::text as used from (select $1::text as tenant, $2::text::uuid[] as members, $3::timestamptz as since,
       $4::timestamptz as now, $5::text as own, $6::numeric as unit) p`,
  );
}

function sum(figure: string, table: string, where: string): string {
  return `(select coalesce(sum(${figure}), 0) from ${table} where tenant_id = p.tenant and member_id = any(p.members) and ${where})`;
}

const IS_BEING_PAID = `status in ('processing', 'review')`;
const CAN_BE_PAID = `status = 'pending' and expires_at > p.now`;
const STANDS = `status <> 'rolledBack' and id <> p.own`;
const TOPS_UP = `direction = 'in' and status <> 'refused' and id::text <> p.own`;

const ARRIVED = `p.unit * (${sum('amount_minor', 'deposits', `status = 'paid' and paid_at > p.since`)}
  + ${sum('amount_minor', 'ledger_entries', `account = 'available' and kind = 'transfer' and amount_minor > 0 and posted_at > p.since`)})`;

/** As last heard. It can all be lost without another word to us, so a loss limit counts it as lost. */
const AT_VENDORS = `greatest(0, ${sum('amount_fine', 'game_transfers', TOPS_UP)}
  - ${sum('amount_fine', 'game_transfers', `direction = 'out' and status = 'done'`)}
  - case when exists (select from game_transfers where tenant_id = p.tenant and member_id = any(p.members))
    then ${sum('stake_fine - win_fine', 'bets', `at_vendor and ${STANDS}`)} else 0 end)`;

const USED: Record<LimitKind | 'arrival', ReturnType<typeof usage>> = {
  arrival: usage('arrival', ARRIVED),
  deposit: usage(
    'deposit',
    `${ARRIVED} + p.unit * (${sum('amount_minor', 'deposits', `${IS_BEING_PAID} and created_at > p.since`)}
      + ${sum('amount_minor', 'deposits', `${CAN_BE_PAID} and id::text <> p.own`)})`,
  ),
  stake: usage(
    'stake',
    `${sum('stake_fine', 'bets', `placed_at > p.since and not at_vendor and ${STANDS}`)}
     + greatest(${sum('amount_fine', 'game_transfers', `created_at > p.since and ${TOPS_UP}`)},
       ${sum('stake_fine', 'bets', `placed_at > p.since and at_vendor and ${STANDS}`)})`,
  ),
  loss: usage(
    'loss',
    `${sum('stake_fine - win_fine', 'bets', `placed_at > p.since and ${STANDS}`)} + ${AT_VENDORS}`,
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

const netResult = usage('result', sum('win_fine - stake_fine', 'bets', `placed_at >= p.since and ${STANDS}`));

async function ask(
  query: ReturnType<typeof usage>,
  { db, tenant, nowMs }: BrandContext,
  accountIds: string[],
  sinceMs = nowMs,
  own = '',
): Promise<bigint> {
  const moments = [sinceMs, nowMs].map((ms) => new Date(ms).toISOString());
  const unit = finePerMinor(tenant.currency.decimals);
  const [row] = await query(db, tenant.id, `{${String(accountIds)}}`, ...moments, own, unit);
  return BigInt(row?.used ?? 0);
}

export interface Counting {
  /** The bet, top-up or deposit that is being judged. Its row is written before its money moves. */
  own?: string;
  /** Leaves out deposits that are still on their way. */
  arrivedOnly?: boolean;
}

/** In the limit's own units. A member who is ahead has a loss below zero. */
export function usedOf(
  context: BrandContext,
  accountIds: string[],
  { kind, period }: LimitInForce,
  { own, arrivedOnly }: Counting = {},
): Promise<bigint> {
  const sinceMs = context.nowMs - PERIOD_MINUTES[period] * 60_000;
  return ask(USED[arrivedOnly ? 'arrival' : kind], context, accountIds, sinceMs, own);
}

/** What the person's tightest limit of a kind still allows, over all of their accounts. Undefined if there is none. */
export async function roomLeft(
  context: BrandContext,
  { accountIds, limits }: Standing,
  kind: LimitKind,
  counting?: Counting,
): Promise<bigint | undefined> {
  let least: bigint | undefined;
  for (const limit of limits.filter((each) => each.kind === kind)) {
    const left = limit.most - (await usedOf(context, accountIds, limit, counting));
    if (least === undefined || left < least) least = left < 0n ? 0n : left;
  }
  return least;
}

/** Whether any of a member's money is in their wallet, in play or on its way. */
export async function hasMoneyWithUs(context: BrandContext, memberId: string): Promise<boolean> {
  return (await ask(owed, context, [memberId])) > 0n;
}

/** Whether a deposit that has lapsed or failed is recent enough for its money still to turn up. */
export async function mayStillPay(context: BrandContext, memberId: string): Promise<boolean> {
  return (await ask(unpaid, context, [memberId], context.nowMs - PERIOD_MINUTES.week * 60_000)) > 0n;
}

export function netResultSince(
  context: BrandContext,
  accountIds: string[],
  sinceMs: number,
): Promise<bigint> {
  return ask(netResult, context, accountIds, sinceMs);
}
