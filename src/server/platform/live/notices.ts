import { sql } from 'drizzle-orm';
import type { Topic } from '../../../shared/api/live-events';
import type { Db } from '../db/database';
import type { BrandContext } from '../http/feature';

export const CHANNEL = 'marquee';

/** What nodes tell each other. Only ids, since PostgreSQL refuses a notification of 8,000 bytes. */
export type Notice =
  | { kind: 'members'; tenantId: string; memberIds: string[]; topic: Topic }
  | { kind: 'maintenance' }
  /** Not sent: a node says it to itself when it has been cut off, and may have missed any of the others. */
  | { kind: 'reconnected' };

/** In a transaction, it goes out when that commits, and never if it rolls back. */
export async function publish(db: Db, notice: Notice): Promise<void> {
  await db.execute(sql`select pg_notify(${CHANNEL}, ${JSON.stringify(notice)})`);
}

export function tellMembers({ db, tenant }: BrandContext, memberIds: string[], topic: Topic): Promise<void> {
  return publish(db, { kind: 'members', tenantId: tenant.id, memberIds, topic });
}
