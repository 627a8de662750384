import { and, eq, lt } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { totpStep } from '@/server/platform/credentials/totp';
import { named } from './homes';
import { type Staff, staff } from './tables';

/** Spends the code in the statement that accepts it, along with `changes`. */
export async function verifyCode(
  context: CallContext,
  person: Staff,
  typed: string,
  changes: Partial<Staff> = {},
): Promise<boolean> {
  if (!person.authenticatorSecret) return false;
  const step = totpStep(context.keys.unseal(person.authenticatorSecret), typed, context.nowMs);
  if (step === undefined) return false;
  const isUnspent = and(
    eq(staff.authenticatorSecret, person.authenticatorSecret),
    lt(staff.authenticatorStep, step),
  );
  const accepted = await context.db
    .update(staff)
    .set({ ...changes, authenticatorStep: step })
    .where(and(named(person), isUnspent))
    .returning();
  return accepted.length > 0;
}
