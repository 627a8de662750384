import { and, asc, gte, lt, sql } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { localTime } from '@/server/platform/date-text';
import { MAX_EXPORT_ROWS, spanOf } from '@/server/platform/http/days';
import { Refusal } from '@/server/platform/http/refusal';
import type { Input, Output } from '@/shared/api/endpoints';
import { toCsv } from '@/shared/csv';
import { answerCell } from './custom-answers';
import { ofBrand } from './store/members';
import { members } from './tables';

/** A row for each member who has answered a custom field, and a column for each wording that was answered. */
export async function exportAnswers(
  days: Input<'exportAnswers'>,
  context: CallContext,
): Promise<Output<'exportAnswers'>> {
  const { id, account, createdAtMs, customAnswers } = members;
  const { fromMs, untilMs } = spanOf(context, days);
  const found = await context.db
    .select({ id, account, createdAtMs, customAnswers })
    .from(members)
    .where(
      and(
        ofBrand(context),
        sql`${customAnswers} <> '[]'`,
        fromMs === undefined ? undefined : gte(createdAtMs, fromMs),
        untilMs === undefined ? undefined : lt(createdAtMs, untilMs),
      ),
    )
    .orderBy(asc(createdAtMs), asc(account))
    .limit(MAX_EXPORT_ROWS + 1);
  if (found.length > MAX_EXPORT_ROWS) throw new Refusal(400, 'export_too_large', { 0: MAX_EXPORT_ROWS });

  const rows = found.map((member) => ({
    ...member,
    cells: new Map(member.customAnswers.map((answer) => answerCell(context, answer))),
  }));
  const columns = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
  const { timeZone } = context.tenant.identity;
  return {
    fileName: `${context.tenant.id}-answers.csv`,
    csv: toCsv([
      ['Account', 'Id', `Joined (${timeZone})`, ...columns],
      ...rows.map((row) => [
        row.account,
        row.id,
        localTime(row.createdAtMs, timeZone),
        ...columns.map((column) => row.cells.get(column) ?? ''),
      ]),
    ]),
  };
}
