import type { Db } from './database';

/**
 * SQL that is parsed and planned once for each connection. It is for the path of a bet, where building a query costs
 * more than running it. The two drivers read 64-bit numbers differently, so select those as text.
 */
export function statement<Row = never>(
  name: string,
  sql: string,
): (db: Db, ...values: unknown[]) => Promise<Row[]> {
  return async (db, ...values) => {
    const params = values.map((value) => (typeof value === 'bigint' ? String(value) : (value ?? null)));
    const result = await db._.session.prepareQuery({ sql, params }, undefined, name, false).execute();
    return (result as { rows: Row[] }).rows;
  };
}

/** JSON in which a bigint is a number, with all of its digits. */
export function toExactJson(value: unknown): string {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(toExactJson).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{${given.map(([key, each]) => `${JSON.stringify(key)}:${toExactJson(each)}`).join()}}`;
}
