import type { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import type { Db } from './database';

/** The embedded database's files. The transaction holds its one connection, so nothing changes them meanwhile. */
export function dumpCluster(db: Db): Promise<Uint8Array> {
  const { $client: client } = db as Db & { $client: PGlite };
  return db.transaction(async (tx) => {
    await tx.execute(sql`checkpoint`);
    return new Uint8Array(await (await client.dumpDataDir('gzip')).arrayBuffer());
  });
}
