import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import { memberLabels } from '@/server/features/accounts/public';
import type { CallContext } from '@/server/platform/context';
import { dateText, timestampFields } from '@/server/platform/date-text';
import { found, rowsOf } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import { paged, type Paging } from '@/server/platform/http/paging';
import type { Output } from '@/shared/api/endpoints';
import type { Contract } from '@/shared/features/agents/endpoints/contracts';
import { tierAbove } from '@/shared/features/agents/tiers';
import { rulesOf } from '../settlement/pay-period';
import { contractHistory, type ContractRow, contracts } from '../tables';
import { endedByAccepting, IS_OPEN, startOf, tiersAfterAccepting } from './store';

export async function describeContracts(
  context: CallContext,
  rows: readonly ContractRow[],
): Promise<Contract[]> {
  const { db, tenant, caller } = context;
  const history = await db
    .select()
    .from(contractHistory)
    .where(
      and(
        eq(contractHistory.tenantId, tenant.id),
        inArray(
          contractHistory.contractId,
          rows.map(({ id }) => id),
        ),
      ),
    )
    .orderBy(contractHistory.version);
  const described = [];
  for (const row of rows) {
    const { id, version, kind, period, tiers, status, memberId, uplineId, endsAtMs } = row;
    const ended = caller?.memberId === memberId ? await endedByAccepting(context, row) : [];
    const labels = await memberLabels(context, [
      memberId,
      uplineId ?? memberId,
      ...ended.map((each) => each.memberId),
    ]);
    const named = (whose: string): Contract['holder'] => ({
      id: whose,
      account: labels.get(whose)?.account ?? '',
    });
    const parties = { holder: named(memberId), upline: uplineId ? named(uplineId) : undefined };
    const startsAtMs = status === 'offered' ? await startOf(context, row) : row.startsAtMs;
    described.push({
      ...{ id, version, kind, period, tiers, status, ...parties },
      activeMinValidBet: majorFromSubMinor(context, rulesOf(context, kind).activeMinValidBetSubMinor),
      startsStr: startsAtMs === null ? undefined : dateText(startsAtMs, context),
      endsStr: endsAtMs === null ? undefined : dateText(endsAtMs, context),
      wouldEnd: ended.map((each) => ({
        ...named(each.memberId),
        id: each.id,
        rate: tierAbove(each.tiers, tiersAfterAccepting(row))?.rate ?? '0',
      })),
      history: history
        .filter(({ contractId }) => contractId === id)
        .map(({ news, by, createdAtMs }) => ({
          news,
          by,
          name: by === 'holder' || by === 'upline' ? parties[by]?.account : undefined,
          ...timestampFields(createdAtMs, context),
        })),
    });
  }
  return described;
}

export async function describeContract(context: CallContext, row: ContractRow): Promise<Contract> {
  return found(await describeContracts(context, [row]));
}

export async function pageOfContracts(
  context: CallContext,
  whose: SQL | undefined,
  paging: Paging,
): Promise<Output<'contracts'>> {
  const where = and(rowsOf(contracts, context), whose);
  const { offset, limit, ...page } = paged(paging, await context.db.$count(contracts, where));
  const rows = await context.db
    .select()
    .from(contracts)
    .where(where)
    .orderBy(desc(IS_OPEN), desc(contracts.position))
    .offset(offset)
    .limit(limit);
  return { ...page, content: await describeContracts(context, rows) };
}
