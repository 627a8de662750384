import { lt, sql } from 'drizzle-orm';
import type { Tenant } from '@/server/tenants/tenant';
import type { Topic } from '@/shared/api/live-events';
import type { BrandContext } from '../context';
import type { Db } from '../db/database';
import { forCalls } from '../db/scope';
import { notices } from '../db/tables';
import { loggable } from '../loggable';

export const CHANNEL = 'marquee';

/** What nodes tell each other. Only ids, since PostgreSQL refuses a notification of 8,000 bytes. */
export type Notice =
  | { kind: 'members'; tenantId: string; memberIds: string[]; topic: Topic }
  | { kind: 'maintenance' }
  | { kind: 'published' }
  /** Never published: a node raises it itself after losing its connection, since it may have missed other notices. */
  | { kind: 'reconnected' };

/** In a transaction, it goes out when that commits, and never if it rolls back. The copy is for nodes behind a pooler. */
export async function publish(db: Db, notice: Notice): Promise<void> {
  await db.execute(sql`with kept as (
      insert into notices (channel, message) values (${CHANNEL}, ${JSON.stringify(notice)}) returning channel, message)
    select pg_notify(channel, message) from kept`);
}

export async function sweepNotices(db: Db): Promise<void> {
  await db.delete(notices).where(lt(notices.sentAtMs, sql`now() - interval '10 minutes'`));
}

const IDS_PER_NOTICE = 150;

async function publishTo(db: Db, tenantId: string, [...ids]: Iterable<string>, topic: Topic): Promise<void> {
  while (ids.length > 0)
    await publish(db, { kind: 'members', tenantId, memberIds: ids.splice(0, IDS_PER_NOTICE), topic });
}

export function notifyMembers(
  { db, tenant }: BrandContext,
  memberIds: string[],
  topic: Topic,
): Promise<void> {
  return publishTo(db, tenant.id, memberIds, topic);
}

const BATCH_MS = 100;

const batches = new WeakMap<Tenant, Set<string>>();

/**
 * Adds a member to the next batch of wallet events. Call it once that has committed. PostgreSQL commits
 * transactions that notify one at a time, which every bet would then queue for.
 */
export function queueWalletNotice({ db, tenant, warn }: BrandContext, memberId: string): void {
  const batch = batches.get(tenant) ?? new Set<string>();
  const send = (): void => {
    batches.delete(tenant);
    publishTo(forCalls(db, { tenantId: tenant.id }), tenant.id, batch, 'wallet').catch((error: unknown) =>
      warn(`Live events were not sent: ${loggable(error).message}`),
    );
  };
  if (batch.size === 0) setTimeout(send, BATCH_MS).unref();
  batches.set(tenant, batch.add(memberId));
}
