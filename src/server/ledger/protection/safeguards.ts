import { and, eq, gt, isNull, ne, or, sql } from 'drizzle-orm';
import { FINE_DECIMALS } from '../../../shared/money/fine';
import type { Db } from '../../platform/db/database';
import { at, found, rowsOf } from '../../platform/db/rows';
import type { BrandContext } from '../../platform/http/feature';
import { tellMembers } from '../../platform/live/notices';
import { marksOf, type Person } from './marks';
import { isRestricted } from './standing';
import { exclusions, playerLimits, type Safeguards, safeguards } from './tables';

/** It was an answer about other details. */
export async function forgetRegisterAnswer(context: BrandContext, memberId: string): Promise<void> {
  await context.db
    .update(safeguards)
    .set({ registerAnswer: 'unanswered', registerAskedAtMs: null })
    .where(and(rowsOf(safeguards, context, { memberId }), ne(safeguards.registerAnswer, 'listed')));
}

/** Has the job that follows a member's game wallets look at them now, since they may have become restricted. */
export async function hurryRecall({ db, tenant, nowMs }: BrandContext, memberId: string): Promise<void> {
  await db.execute(
    sql`update bet_fetches set due_at = ${at(nowMs)} where tenant_id = ${tenant.id} and member_id = ${memberId}`,
  );
}

/** Makes a member's row, or brings its marks up to date. A restricted member's old marks stay, as a change is no way out. */
export async function notePerson(context: BrandContext, person: Person & { id: string }): Promise<void> {
  const { db, tenant, nowMs } = context;
  const [memberId, current] = [person.id, marksOf(person)];
  const [row] = await db
    .select()
    .from(safeguards)
    .where(rowsOf(safeguards, context, { memberId }));
  const marks =
    row?.marks.some((mark) => !current.includes(mark)) && (await isRestricted(context, memberId))
      ? [...new Set([...current, ...row.marks])]
      : current;
  if (row && String(row.marks) === String(marks)) return;
  await db
    .insert(safeguards)
    .values({ tenantId: tenant.id, memberId, live: tenant.settings.live, marks })
    .onConflictDoUpdate({ target: [safeguards.tenantId, safeguards.memberId], set: { marks } });
  if (!row) return;
  await forgetRegisterAnswer(context, memberId);
  await hurryRecall(context, memberId);
  const isRunning = or(isNull(exclusions.endsAtMs), gt(exclusions.endsAtMs, nowMs));
  await db
    .update(exclusions)
    .set({
      marks: sql`array(select distinct unnest(${exclusions.marks} || (select marks from safeguards where tenant_id = ${tenant.id} and member_id = ${memberId})))`,
    })
    .where(
      and(
        ne(exclusions.kind, 'closure'),
        rowsOf(exclusions, context, { memberId }),
        isNull(exclusions.liftedAtMs),
        isRunning,
      ),
    );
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
