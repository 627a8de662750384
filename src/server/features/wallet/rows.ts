import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { BrandContext, CallContext } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';

type Table = Record<'tenantId' | 'id' | 'memberId', PgColumn>;

export function callerId({ caller }: CallContext): string {
  if (!caller) throw new Refusal(401, 'not_signed_in');
  return caller.memberId;
}

/** The brand's rows, narrowed to a member's or to one. */
export function rowsOf(
  table: Table,
  { tenant }: BrandContext,
  { id, memberId }: { id?: string; memberId?: string } = {},
): SQL | undefined {
  return and(
    eq(table.tenantId, tenant.id),
    id === undefined ? undefined : eq(table.id, id),
    memberId === undefined ? undefined : eq(table.memberId, memberId),
  );
}

export function found<T>([row]: T[]): T {
  if (!row) throw new Refusal(404, 'not_found');
  return row;
}

export function sumOf(amount: PgColumn | SQL, where: SQL | undefined): SQL<bigint> {
  return sql`coalesce(sum(${amount}) filter (where ${where}), 0)`.mapWith(BigInt);
}
