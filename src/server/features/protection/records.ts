import { and, arrayContains, eq, ne, sql } from 'drizzle-orm';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { at, found, rowsOf, textArray } from '@/server/platform/db/rows';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import { SUB_MINOR_DECIMALS } from '@/shared/money/sub-minor';
import { detailOf, hashesOf, type Person, verifiedHashesOf } from './identity-hashes';
import { joinPersons, lockIdentities } from './persons';
import { spreadExclusions } from './restriction';
import { readProtectionState } from './state';
import { playerLimits, type ProtectionRecord, protectionRecords } from './tables';

/** For when a member's details change, since the exclusion register answered about the old ones. A listing stays. */
export async function forgetRegisterAnswer(context: BrandContext, memberId: string): Promise<void> {
  await context.db
    .update(protectionRecords)
    .set({ registerAnswer: 'unanswered', registerAskedAtMs: null })
    .where(
      and(rowsOf(protectionRecords, context, { memberId }), ne(protectionRecords.registerAnswer, 'listed')),
    );
}

/** Makes all of a person's game wallets due for their job's next check, since a limit or a break may have started. */
export async function checkGameWalletsSoon(
  { db, tenant, nowMs }: BrandContext,
  memberId: string,
): Promise<void> {
  await db.execute(
    sql`update bet_fetches set due_at = ${at(nowMs)} where tenant_id = ${tenant.id} and member_id in (
      select other.member_id from safeguards own join safeguards other using (tenant_id, person_id)
      where own.tenant_id = ${tenant.id} and own.member_id = ${memberId})`,
  );
}

async function refuseIfIdTaken(tx: BrandContext, person: Person, known: string[]): Promise<void> {
  const [id] = detailOf(tx.keys, 'id', person.profile?.idNumber);
  // Only a newly given number is refused, so accounts that already share one keep working.
  if (!id || known.includes(id.hash)) return;
  const hasIt = and(
    rowsOf(protectionRecords, tx),
    eq(protectionRecords.isRemoved, false),
    arrayContains(protectionRecords.identityHashes, [id.hash]),
  );
  if ((await tx.db.$count(protectionRecords, hasIt)) > 0)
    throw new Refusal(409, 'id_number_taken').about('idNumber');
}

/** Whether changing details would escape a restriction, a limit or a linked account. The old ones then go on matching. */
async function mustKeepOldHashes(context: BrandContext, memberId: string): Promise<boolean> {
  const { restriction, limits, accountIds } = await readProtectionState(context, memberId);
  return restriction !== null || limits.length > 0 || accountIds.length > 1;
}

/** For an account whose hashes have changed. Adds the new ones to every exclusion that covered it, or does now. */
export function widenExclusionsOf(tx: BrandContext, memberId: string, hashes: string[] = []): Promise<void> {
  const isOwn = sql`e.tenant_id = ${tx.tenant.id} and e.member_id = ${memberId}`;
  return spreadExclusions(tx.db, at(tx.nowMs), sql`${isOwn} or e.identity_hashes && ${textArray(hashes)}`);
}

const union = (...lists: string[][]): string[] => [...new Set(lists.flat())].sort();

/** Makes a member's row, or brings its hashes up to date and finds the person's other accounts. */
export async function syncIdentityHashes(
  context: BrandContext,
  person: Person & { id: string },
): Promise<void> {
  const { db, keys, tenant } = context;
  const [memberId, current] = [person.id, hashesOf(keys, person)];
  const [row] = await db
    .select()
    .from(protectionRecords)
    .where(rowsOf(protectionRecords, context, { memberId }));
  const known = union(row?.identityHashes ?? []);
  const keepsOld =
    known.some((hash) => !current.includes(hash)) && (await mustKeepOldHashes(context, memberId));
  const identityHashes = union(current, keepsOld ? known : []);
  const dropped = known.filter((hash) => !identityHashes.includes(hash));
  const verifiedHashes = union(verifiedHashesOf(keys, person), row?.verifiedHashes ?? []).filter(
    (hash) => !dropped.includes(hash),
  );
  const isSamePerson = String(known) === String(identityHashes);
  if (row && isSamePerson && String(union(row.verifiedHashes)) === String(verifiedHashes)) return;
  await inTransaction(context, async (tx) => {
    if (!isSamePerson) await lockIdentities(tx);
    await refuseIfIdTaken(tx, person, known);
    const hashes = { identityHashes, verifiedHashes };
    await tx.db
      .insert(protectionRecords)
      .values({ tenantId: tenant.id, memberId, live: tenant.settings.live, ...hashes })
      .onConflictDoUpdate({ target: [protectionRecords.tenantId, protectionRecords.memberId], set: hashes });
    if (isSamePerson) return;
    await joinPersons(tx, memberId, identityHashes);
    await widenExclusionsOf(tx, memberId, identityHashes);
    if (!row) return;
    await forgetRegisterAnswer(tx, memberId);
    await checkGameWalletsSoon(tx, memberId);
  });
}

export async function readProtectionRecord(
  context: BrandContext,
  memberId: string,
): Promise<ProtectionRecord> {
  return found(
    await context.db
      .select()
      .from(protectionRecords)
      .where(rowsOf(protectionRecords, context, { memberId })),
  );
}

/** Takes the row's lock, even with no changes. The member's other tabs hear of it. */
export async function updateProtectionRecord(
  context: BrandContext,
  memberId: string,
  changes: Partial<ProtectionRecord> = {},
): Promise<ProtectionRecord> {
  const changed = await context.db
    .update(protectionRecords)
    .set({ live: sql`${protectionRecords.live}`, ...changes })
    .where(rowsOf(protectionRecords, context, { memberId }))
    .returning();
  await checkGameWalletsSoon(context, memberId);
  await notifyMembers(context, [memberId], 'protection');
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
      ? [{ ...whose, kind: 'loss' as const, maximum: BigInt(lossLimit) * 10n ** BigInt(SUB_MINOR_DECIMALS) }]
      : []),
    ...(timeLimit ? [{ ...whose, kind: 'time' as const, maximum: BigInt(timeLimit) }] : []),
  ];
  if (limits.length > 0) await tx.db.insert(playerLimits).values(limits);
}

/** How many accounts were made while the brand was play money. */
export function countPlayAccounts(db: Db, tenantId: string): Promise<number> {
  return db.$count(
    protectionRecords,
    and(
      eq(protectionRecords.tenantId, tenantId),
      eq(protectionRecords.live, false),
      eq(protectionRecords.isRemoved, false),
    ),
  );
}
