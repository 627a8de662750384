import { type SQL, sql } from 'drizzle-orm';
import type { Db } from './database';
import { queryRows } from './rows';

const BATCH = 1000;

/**
 * Passes a column's values through code that the database cannot run, and resolves to how many there were. `change`
 * takes and gives them as JSON, and is given `source` if that is not the column itself. `db` must be a transaction.
 */
export async function rewriteColumn<T, Source = T>(
  db: Db,
  [table, column]: readonly [table: string, column: string],
  where: SQL,
  change: (value: Source) => T,
  source: SQL = sql`${sql.identifier(column)}`,
): Promise<number> {
  const [from, name] = [sql.identifier(table), sql.identifier(column)];
  await db.execute(
    sql`declare rewriting cursor for select ctid::text as place, to_jsonb(${source}) as value from ${from} where ${where} for update`,
  );
  let count = 0;
  for (;;) {
    const rows = await queryRows<{ place: string; value: Source }>(
      { db },
      sql.raw(`fetch ${BATCH} from rewriting`),
    );
    if (rows.length === 0) break;
    const changed = JSON.stringify(rows.map(({ place, value }) => ({ place, [column]: change(value) })));
    await db.execute(
      sql`update ${from} t set ${name} = (jsonb_populate_record(null::${from}, changed)).${name}
        from jsonb_array_elements(${changed}::text::jsonb) changed where t.ctid = (changed ->> 'place')::tid`,
    );
    count += rows.length;
  }
  await db.execute(sql`close rewriting`);
  return count;
}
