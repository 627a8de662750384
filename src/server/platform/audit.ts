import { and, eq, gte, inArray } from 'drizzle-orm';
import { type Endpoint, takesKey } from '@/shared/api/endpoint';
import type { AuditAction } from '@/shared/office/audit-actions';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { type CallContext, inTransaction } from './context';
import type { Db } from './db/database';
import { auditEvents } from './db/tables';
import { idempotently } from './http/idempotency';
import { Refusal } from './http/refusal';

export type AuditEvent = Omit<typeof auditEvents.$inferInsert, 'position'>;

export async function audit(db: Db, event: AuditEvent): Promise<void> {
  await db.insert(auditEvents).values(event);
}

/** Those of these members whom staff have done something to since a moment. */
export async function membersActedOn(
  { db, tenant }: CallContext,
  action: AuditAction,
  memberIds: string[],
  sinceMs: number,
): Promise<Set<string | null>> {
  const { tenantId, memberId, createdAtMs } = auditEvents;
  const rows = await db
    .select({ memberId })
    .from(auditEvents)
    .where(
      and(
        eq(tenantId, tenant.id),
        inArray(memberId, memberIds),
        eq(auditEvents.action, action),
        gte(createdAtMs, sinceMs),
      ),
    );
  return new Set(rows.map((row) => row.memberId));
}

export function reasonGiven(reason: string | undefined): string {
  if (!reason?.trim()) throw new Refusal(400, 'reason_needed').about('reason');
  return reason.trim();
}

/** Does a member of staff's call and records it, both or neither. No handler can leave its action out of the log. */
export function auditedCall<T>(
  context: CallContext,
  [action, endpoint]: [name: string, Endpoint],
  input: object,
  work: (tx: CallContext) => Promise<T>,
): Promise<T> {
  const details = Object.fromEntries(
    Object.entries(input).filter(([key]) => Object.hasOwn(endpoint.request.properties, key)),
  );
  const recorded = async (tx: CallContext): Promise<T> => {
    const result = await work(tx);
    const { memberId, ...rest }: Record<string, unknown> = { ...details };
    const { memberId: about = memberId, amount = rest.amount }: Record<string, unknown> = isPlainObject(
      result,
    )
      ? result
      : {};
    await audit(tx.db, {
      tenantId: tx.tenant.id,
      staff: tx.staff?.username ?? '',
      action: action as AuditAction,
      memberId: typeof about === 'string' ? about : null,
      details: { ...rest, amount },
      ip: tx.ip,
      createdAtMs: tx.nowMs,
    });
    return result;
  };
  return takesKey(endpoint)
    ? idempotently(context, action, details, recorded)
    : inTransaction(context, recorded);
}
