import { and, eq, gt, inArray, max, type SQL, sql } from 'drizzle-orm';
import { periodAround } from '@/server/platform/calendar';
import type { BrandContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import {
  awaitsHolder,
  HELD_STATUSES,
  isHeld,
  OPEN_STATUSES,
} from '@/shared/features/agents/contract-statuses';
import type { ContractKind } from '@/shared/features/agents/kinds';
import { tierAbove } from '@/shared/features/agents/tiers';
import { settledUntil } from '../settlement/progress';
import { type ContractRow, contracts } from '../tables';

export type Terms = Pick<ContractRow, 'memberId' | 'uplineId' | 'kind' | 'period' | 'tiers'>;

export function contractsWhere(
  context: BrandContext,
  ...conditions: (SQL | undefined)[]
): Promise<ContractRow[]> {
  return context.db
    .select()
    .from(contracts)
    .where(and(rowsOf(contracts, context), ...conditions))
    .orderBy(contracts.position);
}

export const IS_OPEN = inArray(contracts.status, OPEN_STATUSES);

export const IS_HELD = inArray(contracts.status, HELD_STATUSES);

export async function heldBy(
  context: BrandContext,
  memberId: string,
  kind: ContractKind,
): Promise<ContractRow | undefined> {
  return (
    await contractsWhere(context, eq(contracts.memberId, memberId), eq(contracts.kind, kind), IS_HELD)
  )[0];
}

/** An agent's offers and downline contracts that would pay more than these tiers allow. With no tiers, that is all. */
export async function downlineContractsAbove(
  context: BrandContext,
  { memberId, kind }: Terms,
  tiers: Terms['tiers'] = [],
): Promise<ContractRow[]> {
  const given = await contractsWhere(
    context,
    eq(contracts.uplineId, memberId),
    eq(contracts.kind, kind),
    IS_OPEN,
  );
  return given.filter((each) => tierAbove(each.tiers, tiers));
}

/** Accepting a request to end the contract leaves no tiers. */
export function tiersAfterAccepting({ status, tiers }: ContractRow): Terms['tiers'] {
  return status === 'offered' ? tiers : [];
}

/** The downlines' contracts that would end if its holder said yes to what this one asks. */
export async function endedByAccepting(context: BrandContext, row: ContractRow): Promise<ContractRow[]> {
  if (!awaitsHolder(row.status)) return [];
  const given = await downlineContractsAbove(context, row, tiersAfterAccepting(row));
  return given.filter(({ status }) => isHeld(status));
}

/** The first start of a period that is after now, and not before a moment. A clock that is behind reopens nothing. */
export async function nextBoundary(
  context: BrandContext,
  { period }: Terms,
  notBeforeMs = 0,
): Promise<number> {
  const ms = Math.max(context.nowMs, await settledUntil(context), notBeforeMs - 1);
  return periodAround(period, ms, context.tenant.identity.timeZone).endMs;
}

/** Whether the contract has been ended while its last period is still running. One that never started has no such period. */
export function isRunningOut({ nowMs }: BrandContext): SQL {
  return sql`coalesce(${gt(contracts.endsAtMs, nowMs)} and ${gt(contracts.endsAtMs, contracts.startsAtMs)}, false)`;
}

/** The next period, unless the upline's contract starts later, or an earlier one with a longer period is running out. */
export async function startOf(context: BrandContext, terms: Terms): Promise<number> {
  const { memberId, uplineId, kind } = terms;
  const [earlier] = await context.db
    .select({ endMs: max(contracts.endsAtMs) })
    .from(contracts)
    .where(and(rowsOf(contracts, context, { memberId }), eq(contracts.kind, kind), isRunningOut(context)));
  const starts = [];
  for (const id of [memberId, uplineId])
    if (id) starts.push((await heldBy(context, id, kind))?.startsAtMs ?? 0);
  return nextBoundary(context, terms, Math.max(earlier?.endMs ?? 0, ...starts));
}
