import { type SQL, sql } from 'drizzle-orm';
import { memberById, memberLabels, memberRows, teamMember } from '@/server/features/accounts/public';
import { type CallContext, callerId } from '@/server/platform/context';
import { type DayRange, rangeOf } from '@/server/platform/http/days';
import { matchKey } from '@/shared/forms/typed-text';
import type { DatePreset } from '@/shared/periods';

export interface ViewQuery {
  memberId?: string;
  from?: string;
  to?: string;
  preset?: DatePreset;
}

/** Whom a report is about, and over which days. */
export interface View extends DayRange {
  memberId: string;
  isCaller: boolean;
  path: { id: string; account: string }[];
}

/** Every report starts here, which refuses anyone who is not the caller or in their team. */
export async function viewOf(
  context: CallContext,
  { memberId = callerId(context), ...days }: ViewQuery,
): Promise<View> {
  const isCaller = memberId === callerId(context);
  const { uplines } = await (isCaller ? memberById : teamMember)(context, memberId);
  const line = [...uplines, memberId];
  const ids = line.slice(line.indexOf(callerId(context)));
  const labels = await memberLabels(context, ids);
  const path = ids.map((id) => ({ id, account: labels.get(id)?.account ?? '' }));
  return { memberId, isCaller, path, ...rangeOf(context, days) };
}

export function isBelow({ memberId }: View): SQL {
  return sql`m.uplines @> array[${memberId}::uuid]`;
}

/** The members, as `m`, who meet a condition and whose names start with what was typed. */
export function membersWhere(context: CallContext, condition: SQL, search = ''): SQL {
  return sql`(select * from ${memberRows(context)} m where (${condition})
    ${search ? sql`and starts_with(m.account_key, ${matchKey(search)})` : sql``}) m`;
}

/** The team that is looked at. A downline's own records belong with it, and the caller's do not. */
export function teamOf(context: CallContext, view: View, search?: string): SQL {
  return membersWhere(
    context,
    view.isCaller ? isBelow(view) : sql`${isBelow(view)} or m.id = ${view.memberId}`,
    search,
  );
}

export function onDays({ from, to }: View): SQL {
  return sql`day between ${from}::date and ${to}::date`;
}
