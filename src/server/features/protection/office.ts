import { desc, sql } from 'drizzle-orm';
import { memberById } from '@/server/features/accounts/public';
import { reasonGiven } from '@/server/platform/audit';
import { timestampFields } from '@/server/platform/date-text';
import { found, rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { describeProtection, describeRestriction } from './describe';
import { startExclusion } from './exclusions';
import { erasePersonalData, exportPersonalData, lockPerson } from './personal-data';
import { updateProtectionRecord, readProtectionRecord } from './records';
import { purgeRemovedAccounts } from './removed-accounts';
import { exclusions } from './tables';
import { hasOutstandingFunds, hasRecentUnpaidDeposit } from './usage';

type Exclusion = typeof exclusions.$inferSelect;

function stateOf({ liftedAtMs, endsAtMs }: Exclusion, nowMs: number): 'inForce' | 'over' | 'lifted' {
  if (liftedAtMs !== null) return 'lifted';
  return nowMs < (endsAtMs ?? Infinity) ? 'inForce' : 'over';
}

function isLiftable(row: Exclusion, nowMs: number): boolean {
  return stateOf(row, nowMs) === 'inForce' && (row.kind === 'imposed' || row.kind === 'closure');
}

export const officeHandlers = {
  async memberProtection({ memberId }, context) {
    await memberById(context, memberId);
    const rows = await context.db
      .select()
      .from(exclusions)
      .where(rowsOf(exclusions, context, { memberId }))
      .orderBy(desc(exclusions.position));
    return {
      ...(await describeProtection(context, memberId)),
      exclusions: rows.map((row) => ({
        id: row.id,
        ...describeRestriction(context, row),
        state: stateOf(row, context.nowMs),
        liftable: isLiftable(row, context.nowMs),
        reason: row.reason ?? undefined,
        ...timestampFields(row.createdAtMs, context),
      })),
    };
  },

  async imposeExclusion({ memberId, kind, months, indefinite, reason }, tx) {
    await startExclusion(tx, memberId, { kind, months, indefinite, reason: reasonGiven(reason) });
    return {};
  },

  async liftExclusion({ memberId, id, reason }, tx) {
    reasonGiven(reason);
    await updateProtectionRecord(tx, memberId);
    const isIt = rowsOf(exclusions, tx, { id, memberId });
    if (!isLiftable(found(await tx.db.select().from(exclusions).where(isIt)), tx.nowMs))
      throw new Refusal(409, 'not_liftable');
    await tx.db.update(exclusions).set({ liftedAtMs: tx.nowMs }).where(isIt);
    return {};
  },

  async exportMember({ memberId }, context) {
    const { id } = await memberById(context, memberId);
    return {
      fileName: `${context.tenant.id}-member-${id}.json`,
      json: await exportPersonalData(context, id),
    };
  },

  async eraseMember({ memberId, reason }, tx) {
    reasonGiven(reason);
    const { isTrial, holdsContract } = await memberById(tx, memberId);
    if (isTrial) throw new Refusal(409, 'member_is_trial');
    await lockPerson(tx, memberId);
    if (
      holdsContract ||
      (await hasOutstandingFunds(tx, memberId)) ||
      (await hasRecentUnpaidDeposit(tx, memberId))
    )
      throw new Refusal(409, 'member_not_settled');
    await erasePersonalData(tx, memberId);
    await startExclusion(tx, memberId, { kind: 'closure', reason: 'Personal data erased' });
    const { personId } = await readProtectionRecord(tx, memberId);
    await purgeRemovedAccounts(
      tx.db,
      tx.nowMs,
      sql`s.tenant_id = ${tx.tenant.id} and s.person_id = ${personId}`,
    );
    return {};
  },
} satisfies Partial<Handlers>;
