import { inArray } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import type { authoredFiles, brandFiles } from '@/server/platform/db/tables';

/** A statement takes files until it has this much. */
const BYTES_AT_ONCE = 4 * 2 ** 20;

/** Files by a key that is made from their content. */
type FilesByKey = ReadonlyMap<string, Buffer>;

/** Returns a function that adds files to this table. The files that it already has are left as they are. */
export function fileWriter(
  table: 'brand_files' | 'authored_files',
): (db: Db, files: FilesByKey) => Promise<void> {
  // The contents come as one value, which is sent as it is, where an array would be sent as hex.
  const insert = statement(
    `insert_${table}`,
    `insert into ${table} (key, content)
     select key, substring($4::bytea from start for size)
     from unnest($1::text[], $2::int[], $3::int[]) as file (key, start, size) on conflict do nothing`,
  );
  return async (db, files) => {
    // Sorted, so that nodes which start together lock the same rows in the same order.
    const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
    let chunk: { key: string; start: number; content: Buffer }[] = [];
    let bytes = 0;
    for (const [index, [key, content]] of sorted.entries()) {
      chunk.push({ key, start: bytes + 1, content });
      bytes += content.length;
      if (bytes < BYTES_AT_ONCE && index < sorted.length - 1) continue;
      await insert(
        db,
        chunk.map((file) => file.key),
        chunk.map((file) => file.start),
        chunk.map((file) => file.content.length),
        Buffer.concat(chunk.map((file) => file.content)),
      );
      [chunk, bytes] = [[], 0];
    }
  };
}

/** Those of these files that the table has. */
export async function readStoredFiles(
  db: Db,
  table: typeof brandFiles | typeof authoredFiles,
  keys: string[],
): Promise<FilesByKey> {
  const rows = await db.select().from(table).where(inArray(table.key, keys));
  return new Map(rows.map(({ key, content }) => [key, content]));
}
