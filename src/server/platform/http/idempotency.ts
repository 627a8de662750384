import { and, eq, lte } from 'drizzle-orm';
import { KEY_LIFE_MS } from '@/shared/api/idempotency';
import { type CallContext, inTransaction } from '../context';
import type { Db } from '../db/database';
import { requestKeys } from '../db/tables';
import { digest } from '../tokens';
import { Refusal, type RefusalFacts } from './refusal';

type Outcome = { value: unknown } | { refusal: RefusalFacts };

export const MAX_KEY_LENGTH = 255;

export async function sweepRequestKeys(db: Db, nowMs: number): Promise<void> {
  await db.delete(requestKeys).where(lte(requestKeys.createdAtMs, nowMs - KEY_LIFE_MS));
}

async function outcomeOf<T>(tx: CallContext, work: (tx: CallContext) => Promise<T>): Promise<Outcome> {
  try {
    // A savepoint, so that a refusal undoes the work and is itself kept.
    return { value: await inTransaction(tx, work) };
  } catch (error) {
    if (!(error instanceof Refusal) || error.status >= 500 || error.status === 429) throw error;
    const { status, errorCode, values, value, field } = error;
    return { refusal: { status, errorCode, values, value, field } };
  }
}

/**
 * Does `work` once for the call's Idempotency-Key, in the transaction that records its outcome. A repeat gets that
 * outcome, a refusal included; one that arrives meanwhile waits for it. `payload` must hold no credential.
 * `onReplay` can bring a recorded answer up to date before it is given again.
 */
export async function idempotently<T>(
  context: CallContext,
  operation: string,
  payload: object,
  work: (tx: CallContext) => Promise<T>,
  onReplay?: (recorded: T) => Promise<T>,
): Promise<T> {
  const { tenant, caller, staff, idempotencyKey: key, nowMs } = context;
  const actorId = staff?.id ?? caller?.memberId;
  if (!key || !actorId)
    throw new Error(`${operation} must be declared with movesMoney or happensOnce, for someone signed in`);
  const given = Object.entries(payload).filter(([, value]) => value !== undefined);
  const payloadHash = digest(JSON.stringify(given.sort(([a], [b]) => (a < b ? -1 : 1))));
  const row = and(
    eq(requestKeys.tenantId, tenant.id),
    eq(requestKeys.actorId, actorId),
    eq(requestKeys.operation, operation),
    eq(requestKeys.key, key),
  );

  const { outcome, isReplay } = await inTransaction(context, async (tx) => {
    const claimed = await tx.db
      .insert(requestKeys)
      .values({ tenantId: tenant.id, actorId, operation, key, payloadHash, outcome: '', createdAtMs: nowMs })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) {
      const [first] = await tx.db.select().from(requestKeys).where(row);
      const recorded = first && (JSON.parse(first.outcome) as Outcome);
      // Whoever lost the first reply needs to know how it went before they send this under a new key.
      if (!recorded || first.payloadHash !== payloadHash)
        throw new Refusal(422, 'idempotency_key_reused', undefined, {
          firstSucceeded: !!recorded && 'value' in recorded,
        });
      context.markReplayed?.();
      return { outcome: recorded, isReplay: true };
    }
    const result = await outcomeOf(tx, work);
    await tx.db
      .update(requestKeys)
      .set({ outcome: JSON.stringify(result) })
      .where(row);
    return { outcome: result, isReplay: false };
  });
  if ('value' in outcome) return isReplay && onReplay ? onReplay(outcome.value as T) : (outcome.value as T);
  const { status, errorCode, values, value, field } = outcome.refusal;
  // `recorded` tells the client that this refusal is the key's final outcome, so a retry would get it again.
  throw Object.assign(new Refusal(status, errorCode, values, { ...value, recorded: true }), { field });
}
