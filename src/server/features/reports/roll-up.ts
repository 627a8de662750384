import { setImmediate } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import { found, queryRows } from '@/server/platform/db/rows';
import { spanOf, today } from '@/server/platform/http/days';
import { forEachRow, type Job } from '@/server/platform/jobs';
import { tenantsWithEvents, takeEvents } from './queue';
import { reportStatus } from './tables';

const BATCH_SIZE = 5000;

/** Resolves to the first day that is not closed, if any is. */
async function lockReport({ db, tenant }: BrandContext): Promise<string | null> {
  const rows = await db
    .insert(reportStatus)
    .values({ tenantId: tenant.id })
    .onConflictDoUpdate({ target: reportStatus.tenantId, set: { tenantId: tenant.id } })
    .returning();
  return found(rows).firstOpenDay;
}

/**
 * Moves the oldest queued events from before a moment into their days, and one that is dated in a closed day into the
 * first open one. Resolves to how many there were.
 *
 * One member's debt is not set against what the others are owed, so a balance below zero counts as empty. What that
 * adds is a movement of its own: `overdrafts` for a wallet, and `unreportedWins` for a vendor's, which goes below zero
 * when winnings are recalled before we hear of them.
 */
async function rollUpBatch(tx: BrandContext, firstOpenDay: string | null, untilMs: number): Promise<number> {
  const { id, identity } = tx.tenant;
  const rows = await queryRows<{ events: number }>(
    tx,
    sql`with taken as ${takeEvents(tx, untilMs, BATCH_SIZE)},
      changes as (
        select member_id, greatest((at at time zone ${identity.timeZone}::text)::date, ${firstOpenDay}::date) as day,
          key as figure, value::numeric as amount
        from taken, jsonb_each_text(changes)),
      moved as (
        select member_id, day, coalesce(sum(amount) filter (where figure = 'wallets'), 0) as wallet,
          coalesce(sum(amount) filter (where figure = 'gameWallets'), 0) as at_vendors
        from changes group by 1, 2),
      running as (
        select moved.*, coalesce(wallet_fine, 0) + sum(wallet) over days as wallet_after,
          coalesce(at_vendors_fine, 0) + sum(at_vendors) over days as at_vendors_after
        from moved left join report_balances b on b.tenant_id = ${id} and b.member_id = moved.member_id
        window days as (partition by moved.member_id order by day)),
      below_zero as (
        select day, unnest(figures) as figure, least(after - change, 0) - least(after, 0) as amount
        from running, lateral (values
          (array['wallets', 'overdrafts'], wallet, wallet_after),
          (array['gameWallets', 'unreportedWins'], at_vendors, at_vendors_after)) as balance (figures, change, after)),
      balances as (
        insert into report_balances as kept (tenant_id, member_id, wallet_fine, at_vendors_fine)
        select ${id}, member_id, sum(wallet), sum(at_vendors) from moved group by 2
        on conflict (tenant_id, member_id) do update set wallet_fine = kept.wallet_fine + excluded.wallet_fine,
          at_vendors_fine = kept.at_vendors_fine + excluded.at_vendors_fine),
      days as (
        insert into report_days as kept (tenant_id, day, figure, amount)
        select ${id}, day, figure, sum(amount)
        from (select day, figure, amount from changes union all select * from below_zero) everything
        group by 2, 3 having sum(amount) <> 0
        on conflict (tenant_id, day, figure) do update set amount = kept.amount + excluded.amount)
      select count(*)::int as events from taken`,
  );
  return found(rows).events;
}

/**
 * Brings the days up to date, and then runs `read` under the report's lock. The last batch empties the queue as of one
 * snapshot, so money that is on its way between two places is counted once. `currentDay` is today, unless this node's
 * clock or a new time zone has put today among the closed days.
 */
export async function whenRolledUp<T>(
  context: BrandContext,
  read: (tx: BrandContext, currentDay: string) => Promise<T>,
): Promise<T> {
  const date = today(context).toString();
  for (;;) {
    const done = await inTransaction(context, async (tx) => {
      const firstOpenDay = await lockReport(tx);
      const currentDay = firstOpenDay && firstOpenDay > date ? firstOpenDay : date;
      const { untilMs = 0 } = spanOf(tx, { to: currentDay });
      const isEmpty = (await rollUpBatch(tx, firstOpenDay, untilMs)) < BATCH_SIZE;
      return isEmpty && { value: await read(tx, currentDay) };
    });
    if (done) return done.value;
    // The embedded database never gives the event loop a turn, which a long catch-up has to.
    await setImmediate();
  }
}

/** For `whenRolledUp`'s reader, with its `currentDay`. */
export async function closeDaysBefore({ db, tenant }: BrandContext, firstOpenDay: string): Promise<void> {
  await db.update(reportStatus).set({ firstOpenDay }).where(eq(reportStatus.tenantId, tenant.id));
}

/** Every read rolls up for itself, so this only keeps that short. */
export const rollUpReports: Job = {
  everyMs: 30_000,
  async run(job) {
    const tenants = await tenantsWithEvents(job.db);
    await forEachRow(job, tenants, (context) => whenRolledUp(context, () => Promise.resolve()));
  },
};
