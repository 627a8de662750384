import { and, desc, eq } from 'drizzle-orm';
import { memberById, memberLabels } from '@/server/features/accounts/public';
import { reasonGiven } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import { dateText, timestampFields } from '@/server/platform/date-text';
import { found } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { paged } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import { isHeld } from '@/shared/features/agents/contract-statuses';
import { KIND_FLAGS } from '@/shared/features/agents/kinds';
import { PERIODS_OF } from '@/shared/features/agents/periods';
import { contractsAboveUpline } from './contracts/above-upline';
import { describeContract, pageOfContracts } from './contracts/describe';
import { enforceKind, readTiers } from './contracts/handlers';
import { openContract, step } from './contracts/steps';
import { contractsWhere, downlineContractsAbove, heldBy } from './contracts/store';
import { lockSettlement } from './settlement/progress';
import { contracts, type Schedule, schedules, settlementRuns } from './tables';

function describePeriod(
  context: CallContext,
  { kind, period, startMs, endMs }: Omit<Schedule, 'dueAtMs'>,
): Pick<Schedule, 'kind' | 'period'> & Record<'periodStartStr' | 'periodEndStr', string> {
  return { kind, period, periodStartStr: dateText(startMs, context), periodEndStr: dateText(endMs, context) };
}

export const officeHandlers = {
  contractsAboveUpline,

  async contractsOfMember({ memberId, ...paging }, context) {
    const { isAgent, uplineId } = await memberById(context, memberId);
    const page = await pageOfContracts(context, eq(contracts.memberId, memberId), paging);
    return { ...page, isAgent, isTopAgent: isAgent && !uplineId };
  },

  async giveContract({ memberId, kind, period, tiers, replaces, endHigherRates, agreedToEnd = [] }, tx) {
    enforceKind(tx, kind);
    const { isAgent, uplineId } = await memberById(tx, memberId);
    if (!isAgent || uplineId) throw new Refusal(409, 'not_top_agent');
    if (!PERIODS_OF[kind].includes(period))
      throw new Refusal(400, 'invalid_field', {
        0: 'period',
        1: `must be one of ${PERIODS_OF[kind].join(', ')}`,
      });
    const terms = { memberId, uplineId, kind, period, tiers: readTiers(tx, tiers) };
    await lockSettlement(tx);
    const held = await heldBy(tx, memberId, kind);
    if (replaces && replaces[0] !== held?.id) throw new Refusal(409, 'contract_changed');
    if ((held?.period ?? period) !== period) throw new Refusal(409, 'period_differs');
    const ended = (await downlineContractsAbove(tx, terms, terms.tiers)).filter(({ status }) =>
      isHeld(status),
    );
    if (!endHigherRates && ended.some(({ id }) => !agreedToEnd.includes(id))) {
      const labels = await memberLabels(
        tx,
        ended.map((each) => each.memberId),
      );
      const accounts = [...labels.values()].map(({ account }) => account).join(', ');
      throw new Refusal(
        409,
        'downline_rate_higher',
        { 0: accounts },
        { wouldEnd: ended.map(({ id }) => id) },
      );
    }
    return describeContract(tx, await openContract(tx, terms));
  },

  async endContract({ id, version, reason }, tx) {
    reasonGiven(reason);
    await lockSettlement(tx);
    const row = found(await contractsWhere(tx, eq(contracts.id, id)));
    if (row.version !== (version ?? row.version)) throw new Refusal(409, 'contract_changed');
    return { memberId: (await step(tx, row, { type: 'end', by: 'staff' })).memberId };
  },

  async settlementRuns({ kind, ...paging }, context) {
    const { db, tenant, nowMs } = context;
    const next = await db
      .select()
      .from(schedules)
      .where(eq(schedules.tenantId, tenant.id))
      .orderBy(schedules.endMs, schedules.kind);
    const stateOf = (each: Schedule): 'paused' | 'due' | 'running' => {
      if (!tenant.flags[KIND_FLAGS[each.kind]]) return 'paused';
      return each.endMs <= nowMs ? 'due' : 'running';
    };
    const where = and(eq(settlementRuns.tenantId, tenant.id), kind && eq(settlementRuns.kind, kind));
    const { offset, limit, ...page } = paged(paging, await db.$count(settlementRuns, where));
    const runs = await db
      .select()
      .from(settlementRuns)
      .where(where)
      .orderBy(desc(settlementRuns.startMs), settlementRuns.kind, settlementRuns.period)
      .offset(offset)
      .limit(limit);
    return {
      ...page,
      next: next.map((each) => ({ ...describePeriod(context, each), state: stateOf(each) })),
      content: runs.map((run) => ({
        ...describePeriod(context, run),
        statements: run.statements,
        paid: majorFromSubMinor(context, run.paidSubMinor),
        ...timestampFields(run.createdAtMs, context),
      })),
    };
  },
} satisfies Partial<Handlers>;
