import { type SQL, sql } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { localTime, dayFields, timestampFields } from '@/server/platform/date-text';
import { found, queryRows } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import { MAX_EXPORT_ROWS } from '@/server/platform/http/days';
import { paged, type Paging } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import { wordingFor } from '@/server/platform/wording';
import type { Output } from '@/shared/api/endpoints';
import { toCsv } from '@/shared/csv';
import {
  type CellKind,
  type Cells,
  cellsOf,
  type ReportName,
  type ReportRow,
  REPORTS,
  type ReportShape,
} from '@/shared/features/agents/reports';
import type { AccountKey } from '@/shared/wording/translator';
import type { View } from './view';

/** What a report selects for its `member` column, from `m`. */
export const MEMBER = sql`m.account as member, m.id as member_id, m.is_agent`;

export interface Source {
  /** A column for each of the report's, with amounts in sub-minor units, and a `key` that tells rows apart. */
  rows: SQL;
  /** Which rows count towards the totals, if not all. */
  counted?: SQL;
}

export type Table<R extends ReportName> = Omit<Output<'downline'>, 'content'> & { content: ReportRow<R>[] };

type Row = Record<string, string> & { is_agent: boolean };

function asText([name, kind]: [string, CellKind]): string {
  if (kind === 'time') return `round(extract(epoch from "${name}") * 1000)::text as "${name}"`;
  if (kind === 'day') return `to_char("${name}", 'YYYY-MM-DD') as "${name}"`;
  return `"${name}"::text${kind === 'member' ? ', member_id, is_agent' : ''}`;
}

function cellOf(context: CallContext, kind: CellKind, text: string, row: Row): Cells[CellKind] {
  if (kind === 'member') return { id: row.member_id ?? '', account: text, isAgent: row.is_agent };
  if (kind === 'amount' || kind === 'change') return majorFromSubMinor(context, BigInt(text));
  if (kind === 'time') return timestampFields(Number(text), context);
  if (kind === 'day') return dayFields(text, context);
  return kind === 'count' ? Number(text) : text;
}

function csvOf(context: CallContext, shape: ReportShape, rows: Row[]): string {
  const { currency, identity } = context.tenant;
  const t = wordingFor(context.tenant, context.language);
  const written = (kind: CellKind, text = ''): string => {
    if (kind === 'amount' || kind === 'change') return majorFromSubMinor(context, BigInt(text));
    if (kind === 'time') return localTime(Number(text), identity.timeZone);
    return kind === 'word' ? t(text as AccountKey) : text;
  };
  const heads = cellsOf(shape).map(
    ([name, kind]) =>
      t(`column.${name}`) + (kind === 'time' || kind === 'day' ? ` (${identity.timeZone})` : ''),
  );
  return toCsv([
    [...heads, t('history.currency')],
    ...rows.map((row) => [...cellsOf(shape).map(([name, kind]) => written(kind, row[name])), currency.code]),
  ]);
}

function orderOf({ columns, sort: usual }: ReportShape, sort = `-${usual}`): SQL {
  const name = sort.replace(/^-/, '');
  if (!Object.hasOwn(columns, name))
    throw new Refusal(400, 'invalid_field', {
      0: 'sort',
      1: `must be one of ${Object.keys(columns).join(', ')}`,
    });
  const direction = name === sort ? 'asc' : 'desc';
  return sql.raw(
    `${columns[name] === 'member' ? 'lower(r.member)' : `r."${name}"`} ${direction}, r.key ${direction}`,
  );
}

/** Sorts, pages, adds up and exports any of the agent centre's tables. */
export async function runReport<R extends ReportName>(
  context: CallContext,
  name: R,
  { from, to, path }: View,
  { sort, csv, ...paging }: Paging & { sort?: string; csv?: boolean },
  { rows, counted = sql`true` }: Source,
): Promise<Table<R>> {
  const shape: ReportShape = REPORTS[name];
  const order = orderOf(shape, sort);
  const sums = shape.summed.map(
    (column) =>
      sql`coalesce(sum(${sql.identifier(column)}) filter (where ${counted}), 0)::text as ${sql.identifier(column)}`,
  );
  const { total = '0', ...totals } = found(
    await queryRows<Record<string, string>>(
      context,
      sql`select count(*)::text as total, ${sql.join(sums, sql`, `)} from (${rows}) r`,
    ),
  );
  if (csv && Number(total) > MAX_EXPORT_ROWS)
    throw new Refusal(400, 'export_too_large', { 0: MAX_EXPORT_ROWS });
  const read = (offset: number, limit: number): Promise<Row[]> =>
    queryRows(
      context,
      sql`select ${sql.raw(cellsOf(shape).map(asText).join())} from (${rows}) r order by ${order} offset ${offset} limit ${limit}`,
    );
  const { offset, limit, ...page } = paged(paging, Number(total));
  const content = (await read(offset, limit)).map((row) =>
    Object.fromEntries(
      cellsOf(shape).map(([column, kind]) => [column, cellOf(context, kind, row[column] ?? '', row)]),
    ),
  );
  return {
    ...{ from, to, path, ...page },
    content: content as ReportRow<R>[],
    totals: Object.fromEntries(
      Object.entries(totals).map(([column, sum]) => [column, majorFromSubMinor(context, BigInt(sum))]),
    ),
    file: csv
      ? {
          fileName: `${context.tenant.id}-${name}-${to}.csv`,
          csv: csvOf(context, shape, await read(0, MAX_EXPORT_ROWS)),
        }
      : undefined,
  };
}
