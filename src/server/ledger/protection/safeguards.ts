import { and, eq, gt, isNull, or, sql } from 'drizzle-orm';
import { FINE_DECIMALS } from '../../../shared/money/fine';
import type { Db } from '../../platform/db/database';
import { found, rowsOf } from '../../platform/db/rows';
import type { BrandContext } from '../../platform/http/feature';
import { tellMembers } from '../../platform/live/notices';
import { marksOf, type Person } from './marks';
import { isRestricted } from './standing';
import { exclusions, playerLimits, type Safeguards, safeguards } from './tables';

/** Makes a member's row, or brings its marks up to date. A restricted member's old marks stay, as a change is no way out. */
export async function notePerson(context: BrandContext, person: Person & { id: string }): Promise<void> {
  const { db, tenant, nowMs } = context;
  const [memberId, current] = [person.id, marksOf(person)];
  const [row] = await db
    .select()
    .from(safeguards)
    .where(rowsOf(safeguards, context, { memberId }));
  if (row && String(row.marks) === String(current)) return;
  const marks =
    row && (await isRestricted(context, memberId)) ? [...new Set([...current, ...row.marks])] : current;
  await db
    .insert(safeguards)
    .values({ tenantId: tenant.id, memberId, live: tenant.settings.live, marks })
    .onConflictDoUpdate({ target: [safeguards.tenantId, safeguards.memberId], set: { marks } });
  if (!row) return;
  const isRunning = or(isNull(exclusions.endsAtMs), gt(exclusions.endsAtMs, nowMs));
  await db
    .update(exclusions)
    .set({ marks })
    .where(and(rowsOf(exclusions, context, { memberId }), isNull(exclusions.liftedAtMs), isRunning));
}

export async function readSafeguards(context: BrandContext, memberId: string): Promise<Safeguards> {
  return found(
    await context.db
      .select()
      .from(safeguards)
      .where(rowsOf(safeguards, context, { memberId })),
  );
}

/** Takes the row's lock, even with no changes. The member's other tabs hear of it. */
export async function changeSafeguards(
  context: BrandContext,
  memberId: string,
  changes: Partial<Safeguards> = {},
): Promise<Safeguards> {
  const changed = await context.db
    .update(safeguards)
    .set({ live: sql`${safeguards.live}`, ...changes })
    .where(rowsOf(safeguards, context, { memberId }))
    .returning();
  await tellMembers(context, [memberId], 'protection');
  return found(changed);
}

/** The daily limits that a registration form gave, in whole major units and in minutes. */
export async function setFirstLimits(
  tx: BrandContext,
  memberId: string,
  { lossLimit, timeLimit }: { lossLimit?: string; timeLimit?: string },
): Promise<void> {
  const whose = { tenantId: tx.tenant.id, memberId, period: 'day' } as const;
  const limits = [
    ...(lossLimit
      ? [{ ...whose, kind: 'loss' as const, most: BigInt(lossLimit) * 10n ** BigInt(FINE_DECIMALS) }]
      : []),
    ...(timeLimit ? [{ ...whose, kind: 'time' as const, most: BigInt(timeLimit) }] : []),
  ];
  if (limits.length > 0) await tx.db.insert(playerLimits).values(limits);
}

/** How many accounts were made while the brand was play money. */
export function countPlayAccounts(db: Db, tenantId: string): Promise<number> {
  return db.$count(safeguards, and(eq(safeguards.tenantId, tenantId), eq(safeguards.live, false)));
}
