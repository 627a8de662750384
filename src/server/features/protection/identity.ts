import { and, eq, sql } from 'drizzle-orm';
import { memberById, membersById } from '@/server/features/accounts/public';
import { reasonGiven } from '@/server/platform/audit';
import { timestampFields } from '@/server/platform/date-text';
import { found, rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { cleanUploads, storeProofs, readProof } from '@/server/platform/proofs';
import { MAX_QUEUED } from '@/shared/office/queues';
import { changeOwnProtection } from './change-own-protection';
import { updateProtectionRecord } from './records';
import { readProtectionState } from './state';
import { protectionRecords } from './tables';

export const identityHandlers = {
  async sendIdentity({ images = [] }, context) {
    if (images.length === 0) throw new Refusal(400, 'image_count').about('images');
    const cleaned = await cleanUploads(context, images);
    return changeOwnProtection(context, async (tx, { memberId }) => {
      const { identity } = await readProtectionState(tx, memberId);
      if (identity === 'pending' || identity === 'verified') throw new Refusal(409, 'identity_sent');
      const documentIds = await storeProofs(tx, cleaned);
      return { identity: 'pending', identityReason: null, identitySentAtMs: tx.nowMs, documentIds };
    });
  },

  sandboxIdentity: (_input, context) =>
    changeOwnProtection(context, () => ({ identity: 'verified', identityReason: null })),

  async identityQueue(_input, context) {
    const rows = await context.db
      .select()
      .from(protectionRecords)
      .where(and(rowsOf(protectionRecords, context), eq(protectionRecords.identity, 'pending')))
      .orderBy(protectionRecords.identitySentAtMs)
      .limit(MAX_QUEUED);
    const senders = await membersById(
      context,
      rows.map(({ memberId }) => memberId),
    );
    return rows.flatMap(({ memberId, documentIds: imageIds, identitySentAtMs }) => {
      const sender = senders.get(memberId);
      if (!sender) return [];
      const { id, account, suspended, profile } = sender;
      const { fullname, birthday, idNumber } = profile;
      const member = { id, account, suspended };
      return {
        member,
        fullname,
        birthday,
        idNumber,
        imageIds,
        ...timestampFields(identitySentAtMs ?? 0, context),
      };
    });
  },

  async identityDocument({ id }, context) {
    const isItsOwner = and(
      rowsOf(protectionRecords, context),
      sql`${id}::uuid = any(${protectionRecords.documentIds})`,
    );
    const { memberId } = found(await context.db.select().from(protectionRecords).where(isItsOwner));
    return readProof(context, { id, memberId });
  },

  async decideIdentity({ memberId, decision, reason }, tx) {
    if ((await updateProtectionRecord(tx, memberId)).identity !== 'pending')
      throw new Refusal(409, 'already_decided');
    // Once given it is locked, so what staff have compared with the document stays as it was.
    if (
      decision === 'verify' &&
      tx.tenant.register.birthday.required &&
      !(await memberById(tx, memberId)).profile.birthday
    )
      throw new Refusal(409, 'birthday_missing');
    await updateProtectionRecord(
      tx,
      memberId,
      decision === 'verify'
        ? { identity: 'verified' }
        : { identity: 'rejected', identityReason: reasonGiven(reason) },
    );
    return {};
  },
} satisfies Partial<Handlers>;
