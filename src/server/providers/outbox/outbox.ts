import { desc, eq, lte } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import type { EmailSender, SmsSender } from '../contracts';
import { outbox } from './tables';

const KEPT_MS = 24 * 3_600_000;
const MAX_LISTED = 200;

/** The sandbox's SMS and e-mail provider. It sends nothing. */
export function outboxSender(
  { db, tenant, nowMs }: BrandContext,
  channel: 'sms' | 'email',
): SmsSender & EmailSender {
  return {
    async send({ to, text, subject }: { to: string; text: string; subject?: string }) {
      await db.insert(outbox).values({ tenantId: tenant.id, channel, to, subject, text, sentAtMs: nowMs });
    },
  };
}

export function readOutbox({ db, tenant }: BrandContext): Promise<(typeof outbox.$inferSelect)[]> {
  return db
    .select()
    .from(outbox)
    .where(eq(outbox.tenantId, tenant.id))
    .orderBy(desc(outbox.position))
    .limit(MAX_LISTED);
}

export async function sweepOutbox(db: Db, nowMs: number): Promise<void> {
  await db.delete(outbox).where(lte(outbox.sentAtMs, nowMs - KEPT_MS));
}
