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

const IDS_PER_NOTICE = 150;

async function publishTo(db: Db, tenantId: string, [...ids]: Iterable<string>, topic: Topic): Promise<void> {
  while (ids.length > 0)
    await publish(db, { kind: 'members', tenantId, memberIds: ids.splice(0, IDS_PER_NOTICE), topic });
}

export function tellMembers({ db, tenant }: BrandContext, memberIds: string[], topic: Topic): Promise<void> {
  return publishTo(db, tenant.id, memberIds, topic);
}

const BATCH_MS = 100;

const batches = new WeakMap<Db, Map<string, Set<string>>>();

async function sendBatch(db: Db, batch: Map<string, Set<string>>): Promise<void> {
  batches.delete(db);
  for (const [tenantId, ids] of batch) await publishTo(db, tenantId, ids, 'wallet');
}

/**
 * Says, shortly and along with others, that a wallet has changed. Call it once that has committed. PostgreSQL commits
 * transactions that notify one at a time, which every bet would then queue for.
 */
export function tellOfWalletSoon({ db, tenant, warn }: BrandContext, memberId: string): void {
  const batch = batches.get(db) ?? new Map<string, Set<string>>();
  if (batch.size === 0) {
    batches.set(db, batch);
    setTimeout(
      () => void sendBatch(db, batch).catch(() => warn('Live events were not sent')),
      BATCH_MS,
    ).unref();
  }
  batch.set(tenant.id, (batch.get(tenant.id) ?? new Set<string>()).add(memberId));
}
