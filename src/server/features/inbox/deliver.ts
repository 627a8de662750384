import { and, eq, type SQL, sql } from 'drizzle-orm';
import { memberRows } from '@/server/features/accounts/public';
import type { BrandContext } from '@/server/platform/context';
import { found, queryRows } from '@/server/platform/db/rows';
import { notifyMembers } from '@/server/platform/live/notices';
import { messages } from './tables';

/** Puts a message in the inbox of each member `m` that the condition `recipients` selects. Resolves to how many that is. */
export async function deliverMessage(
  tx: BrandContext,
  message: { title: string; text: string; staff?: string },
  recipients: SQL,
): Promise<number> {
  const { db, tenant, nowMs } = tx;
  const { id } = found(
    await db
      .insert(messages)
      .values({ tenantId: tenant.id, createdAtMs: nowMs, ...message })
      .returning(),
  );
  const reached = await queryRows<{ member_id: string }>(
    tx,
    sql`insert into inbox_entries (tenant_id, member_id, id) select ${tenant.id}, m.id, ${id}::uuid from ${memberRows(tx)} m
      where ${recipients} returning member_id`,
  );
  await db
    .update(messages)
    .set({ recipients: reached.length, memberId: reached.length === 1 ? reached[0]?.member_id : null })
    .where(and(eq(messages.tenantId, tenant.id), eq(messages.id, id)));
  await notifyMembers(
    tx,
    reached.map((row) => row.member_id),
    'inbox',
  );
  return reached.length;
}

/** Sends one member a message from the site itself. */
export async function sendNote(
  tx: BrandContext,
  memberId: string,
  title: string,
  text: string,
): Promise<void> {
  await deliverMessage(tx, { title, text }, sql`m.id = ${memberId}`);
}
