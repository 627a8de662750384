import { sql } from 'drizzle-orm';
import { memberRows } from '@/server/features/accounts/public';
import { credit, postAll } from '@/server/ledger/post';
import type { BrandContext } from '@/server/platform/context';
import { localTime } from '@/server/platform/date-text';
import { at, queryRows } from '@/server/platform/db/rows';
import { toExactJson } from '@/server/platform/db/statement';
import { notifyMembers } from '@/server/platform/live/notices';
import { commission, type Rules, type TeamMember } from '@/shared/features/agents/commission';
import type { ContractKind } from '@/shared/features/agents/kinds';
import type { Tier } from '@/shared/features/agents/tiers';
import { toMinor } from '@/shared/money/amount';
import { SUB_MINOR_DECIMALS, subMinorPerMinor } from '@/shared/money/sub-minor';
import { type Schedule, settlementRuns } from '../tables';

export function rulesOf({ tenant }: BrandContext, kind: ContractKind): Rules {
  const least = tenant.operations.agents?.activeMinValidBet?.[kind] ?? '0';
  return {
    isDividend: kind === 'dividend',
    activeMinValidBetSubMinor: toMinor(least, SUB_MINOR_DECIMALS) ?? 0n,
    unitSubMinor: subMinorPerMinor(tenant.currency.decimals),
  };
}

type InForce = Record<'id' | 'member_id' | 'carry' | 'debt', string> & { tiers: Tier[] };

/** Carry and debt are the agent's, and pass from one contract to the next. */
function contractsInForce(tx: BrandContext, { kind, period, startMs }: Schedule): Promise<InForce[]> {
  return queryRows<InForce>(
    tx,
    sql`select id, member_id, tiers, coalesce(carry_out_fine, 0)::text as carry, coalesce(debt_out_fine, 0)::text as debt
      from contracts c left join lateral (select carry_out_fine, debt_out_fine from statements s
        where s.tenant_id = c.tenant_id and s.member_id = c.member_id and s.kind = c.kind
        order by period_end desc limit 1) latest on true
      where tenant_id = ${tx.tenant.id} and kind = ${kind} and period = ${period}
        and starts_at <= ${at(startMs)} and (ends_at is null or ends_at > ${at(startMs)})`,
  );
}

/** Everyone who played in the period, and everyone who has anyone below them. */
async function teamMembers(
  tx: BrandContext,
  { startMs, endMs }: Schedule,
  held: Map<string, InForce>,
): Promise<TeamMember[]> {
  const rows = await queryRows<{ id: string; upline_id: string | null; stake: string; loss: string }>(
    tx,
    sql`select id, upline_id, coalesce(stake, 0)::text as stake, coalesce(loss, 0)::text as loss
      from (select id, upline_id from ${memberRows(tx)} m) m left join (
        select member_id, sum(stake_fine) as stake, sum(net_loss_fine) as loss from play_slots
        where tenant_id = ${tx.tenant.id} and slot_start >= ${at(startMs)} and slot_start < ${at(endMs)} group by 1) played
        on member_id = id
      where member_id is not null or id in (select distinct upline_id from ${memberRows(tx)} below)`,
  );
  return rows.map(({ id, upline_id, stake, loss }) => {
    const own = held.get(id);
    return {
      id,
      upline: upline_id ?? undefined,
      validBetSubMinor: BigInt(stake),
      netLossSubMinor: BigInt(loss),
      contract: own && { tiers: own.tiers, carrySubMinor: BigInt(own.carry), debtSubMinor: BigInt(own.debt) },
      rolledBackSubMinor: own && BigInt(own.carry),
    };
  });
}

const AMOUNTS = ['validBet', 'netLoss', 'carryIn', 'base', 'gross', 'deductions', 'debtIn', 'payout', 'carryOut', 'debtOut']; // prettier-ignore

/** Writes a period's statements and pays them. A second run violates their unique key, and the ledger's, so it pays nothing. */
export async function payPeriod(tx: BrandContext, schedule: Schedule): Promise<void> {
  const { db, tenant, nowMs } = tx;
  const { kind, period, startMs, endMs } = schedule;
  const held = new Map((await contractsInForce(tx, schedule)).map((row) => [row.member_id, row]));
  if (held.size === 0) return;
  const rules = rulesOf(tx, kind);
  // A team that did nothing leaves carry and debt as they were, and needs no statement.
  const workings = commission(await teamMembers(tx, schedule, held), rules)
    .filter(
      (each) =>
        each.validBetSubMinor || each.netLossSubMinor || each.activeMembers || each.deductionsSubMinor,
    )
    .map((each) => ({ ...each, contractId: held.get(each.id)?.id }));
  if (workings.length === 0) return;

  const columns = AMOUNTS.map((name) => `${name.replace(/[A-Z]/g, '_$&').toLowerCase()}_fine`).join();
  await db.execute(sql`
    insert into statements (tenant_id, kind, period_start, period_end, active_min_valid_bet_fine,
      member_id, contract_id, active_members, tier, ${sql.raw(columns)})
    select ${tenant.id}, ${kind}, ${at(startMs)}, ${at(endMs)}, ${String(rules.activeMinValidBetSubMinor)}::numeric, working.*
    from json_to_recordset(${toExactJson(workings)}::text::json) as working ("id" uuid, "contractId" uuid,
      "activeMembers" int, "tier" jsonb, ${sql.raw(AMOUNTS.map((name) => `"${name}SubMinor" numeric`).join())})`);
  const paid = workings.filter(({ payoutSubMinor }) => payoutSubMinor > 0n);
  const note = localTime(startMs, tenant.identity.timeZone).replace(/( 00:00)?:00$/, '');
  await postAll(
    tx,
    paid.map(({ id, contractId, payoutSubMinor }) => ({
      purpose: kind,
      reference: `${contractId} ${new Date(startMs).toISOString()}`,
      note,
      legs: credit(id, payoutSubMinor / rules.unitSubMinor, 'commission'),
    })),
  );
  const paidSubMinor = paid.reduce((sum, { payoutSubMinor }) => sum + payoutSubMinor, 0n);
  const run = { kind, period, startMs, endMs, statements: workings.length, paidSubMinor, createdAtMs: nowMs };
  await db.insert(settlementRuns).values({ tenantId: tenant.id, ...run });
  await notifyMembers(
    tx,
    workings.map(({ id }) => id),
    'team',
  );
}
