import { and, eq, gte, lt, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { BrandContext } from '../context';
import type { Span } from '../http/days';
import { Refusal } from '../http/refusal';

type Table = Record<'tenantId' | 'memberId', PgColumn> & { id?: PgColumn };

/** The brand's rows, narrowed to a member's or to one. */
export function rowsOf(
  table: Table,
  { tenant }: BrandContext,
  { id, memberId }: { id?: string; memberId?: string } = {},
): SQL | undefined {
  return and(
    eq(table.tenantId, tenant.id),
    id === undefined ? undefined : table.id ? eq(table.id, id) : sql`false`,
    memberId === undefined ? undefined : eq(table.memberId, memberId),
  );
}

export function found<T>([row]: T[]): T {
  if (!row) throw new Refusal(404, 'not_found');
  return row;
}

export function sumOf(amount: PgColumn | SQL, where: SQL | undefined = sql`true`): SQL<bigint> {
  return sql`coalesce(sum(${amount}) filter (where ${where}), 0)`.mapWith(BigInt);
}

export function within(column: PgColumn, { fromMs, untilMs }: Span): SQL | undefined {
  return and(
    fromMs === undefined ? undefined : gte(column, fromMs),
    untilMs === undefined ? undefined : lt(column, untilMs),
  );
}

/** A moment's day in the brand's time zone, such as "2027-01-15". Group by its position, since it has a parameter. */
export function dayOf(column: PgColumn, { tenant }: BrandContext): SQL<string> {
  return sql`to_char(${column} at time zone ${tenant.identity.timeZone}::text, 'YYYY-MM-DD')`;
}

/** Drizzle would write a list as a row of values. */
export function textArray(values: readonly string[]): SQL {
  return sql`array(select json_array_elements_text(${JSON.stringify(values)}::text::json))`;
}

export function at(epochMs: number): SQL {
  return sql`${new Date(epochMs).toISOString()}::timestamptz`;
}

/** For SQL that the query builder cannot express. The two drivers read 64-bit numbers differently, so select those as text. */
export async function queryRows<Row>({ db }: Pick<BrandContext, 'db'>, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}
