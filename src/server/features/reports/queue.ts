import { type SQL, sql } from 'drizzle-orm';
import type { NewActivity } from '@/server/platform/activity';
import type { BrandContext, PostingInsert } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { at } from '@/server/platform/db/rows';
import { statement, toExactJson } from '@/server/platform/db/statement';
import type { ReportFigure } from '@/shared/features/reports/movements';
import type { ExactPosting, HouseAccount } from '@/shared/money/posting';
import type { Purpose } from '@/shared/money/purposes';
import { reportQueue } from './tables';

/** In sub-minor units, but for the counts. */
type ReportChanges = Partial<Record<ReportFigure, bigint>>;

/** What one event does to the report's figures. Its changes to the parts of what is owed add up to its movements. */
interface ReportEvent {
  memberId: string;
  /** When we record it, whatever time a vendor gives it. */
  atMs: number;
  changes: ReportChanges;
}

/** A house account's figure, and its sign against that account's leg. Money in games is still the member's. */
const FIGURE_OF: Record<HouseAccount, [ReportFigure, sign: bigint]> = {
  deposits: ['deposits', -1n],
  payouts: ['payouts', -1n],
  fees: ['otherFees', -1n],
  adjustments: ['adjustments', -1n],
  commission: ['commission', -1n],
  rewards: ['bonuses', -1n],
  games: ['openBets', 1n],
  gameWallets: ['gameWallets', 1n],
};

const COUNT_OF: Partial<Record<Purpose, ReportFigure>> = {
  deposit: 'depositCount',
  withdrawalPayout: 'withdrawalCount',
};

function houseChange(purpose: Purpose, account: HouseAccount, legSubMinor: bigint): [ReportFigure, bigint] {
  const [figure, sign] = FIGURE_OF[account];
  if (purpose === 'withdrawalRefund') return ['refunds', sign * legSubMinor];
  return [
    purpose === 'withdrawalPayout' && account === 'fees' ? 'withdrawalFees' : figure,
    sign * legSubMinor,
  ];
}

/** One event for each member in a posting. The first member's event also has the house's legs. */
function eventsOfPosting({ nowMs: atMs }: BrandContext, { purpose, legs }: ExactPosting): ReportEvent[] {
  const memberIds = [...new Set(legs.flatMap(({ memberId }) => memberId ?? []))];
  return memberIds.map((memberId, index) => {
    const counted = index === 0 && COUNT_OF[purpose];
    const changes: ReportChanges = counted ? { [counted]: 1n } : {};
    for (const { account, amountSubMinor, memberId: ownerId = memberIds[0] } of legs) {
      if (ownerId !== memberId) continue;
      const [figure, change] =
        account === 'available' || account === 'held'
          ? (['wallets', amountSubMinor] as const)
          : houseChange(purpose, account, amountSubMinor);
      changes[figure] = (changes[figure] ?? 0n) + change;
    }
    return { memberId, atMs, changes };
  });
}

function enqueueSql(eventsParameter: string): string {
  return `insert into report_queue (tenant_id, member_id, at, changes)
    select $1, "memberId", to_timestamp("atMs" / 1000), changes
    from json_to_recordset(${eventsParameter}::text::json) as event ("memberId" uuid, "atMs" float8, "changes" jsonb)`;
}

export const queuePosting: PostingInsert = { name: 'report', sql: enqueueSql, rowsOf: eventsOfPosting };

const enqueue = statement('queue_for_report', enqueueSql('$2'));

/**
 * For what play does outside the journal. `atVendorSubMinor` is what it added to a vendor's own wallet, and `settled` the
 * changes to settled bets. Stakes and wins pass through `openBets`, which is left with the stakes that are unsettled.
 */
export async function queuePlay(
  tx: BrandContext,
  memberId: string,
  atVendorSubMinor: bigint,
  settled: readonly Pick<NewActivity, 'bets' | 'stakeSubMinor' | 'winSubMinor'>[],
): Promise<void> {
  const all: ReportChanges[] = settled.map(({ bets = 0, stakeSubMinor = 0n, winSubMinor = 0n }) => ({
    betCount: BigInt(bets),
    stakes: -stakeSubMinor,
    wins: winSubMinor,
    openBets: winSubMinor - stakeSubMinor,
  }));
  if (atVendorSubMinor !== 0n) all.push({ gameWallets: atVendorSubMinor, openBets: -atVendorSubMinor });
  const events = all.map((changes): ReportEvent => ({ memberId, atMs: tx.nowMs, changes }));
  if (events.length > 0) await enqueue(tx.db, tx.tenant.id, toExactJson(events));
}

export function tenantsWithEvents(db: Db): Promise<{ tenantId: string }[]> {
  return db.selectDistinct({ tenantId: reportQueue.tenantId }).from(reportQueue);
}

/** For a `with` clause: removes the oldest events from before a moment, and gives their `member_id`, `at` and `changes`. */
export function takeEvents({ tenant }: BrandContext, untilMs: number, limit: number): SQL {
  return sql`(delete from report_queue where tenant_id = ${tenant.id} and position = any(array(
      select position from report_queue where tenant_id = ${tenant.id} and at < ${at(untilMs)} order by position limit ${limit}))
    returning member_id, at, changes)`;
}
