import { and, eq } from 'drizzle-orm';
import { MAX_QUEUED } from '../../../shared/office/queues';
import { credit, post } from '../../ledger/post';
import { reasonGiven } from '../../platform/audit';
import { when } from '../../platform/date-text';
import { found, rowsOf } from '../../platform/db/rows';
import { major, readAmount } from '../../platform/http/amounts';
import type { CallContext, Handlers } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { wordingFor } from '../../platform/tenants/site-info';
import { withMembers } from '../accounts/queries';
import { sendNote } from '../inbox/queries';
import { addPoints, lockAccount, lockEarnings, readAccounts, takeStock } from './accounts';
import { changeClaim, payClaim, readClaim } from './bonuses';
import { describeRedemption, itemKey } from './mall';
import { claims, type RedemptionRow, redemptions } from './tables';
import { guardAct } from '../../ledger/protection/guard';

function tell(
  tx: CallContext,
  { memberId, title, language, reason }: Pick<RedemptionRow, 'memberId' | 'title' | 'language' | 'reason'>,
  news: 'entryPaid' | 'entryRejected' | 'redemptionApproved' | 'redemptionRejected',
): Promise<void> {
  const text = wordingFor(tx.tenant, language)(`message.${news}`);
  return sendNote(tx, memberId, title, reason ? `${text}\n\n${reason}` : text);
}

async function readRedemption(context: CallContext, id: string): Promise<RedemptionRow> {
  return found(
    await context.db
      .select()
      .from(redemptions)
      .where(rowsOf(redemptions, context, { id })),
  );
}

export const officeHandlers = {
  async claimQueue(_input, context) {
    const rows = await context.db
      .select()
      .from(claims)
      .where(and(rowsOf(claims, context), eq(claims.status, 'applying')))
      .orderBy(claims.position)
      .limit(MAX_QUEUED);
    return (await withMembers(context, rows)).map(
      ([{ id, title, comment, imageIds, amountMinor, createdAtMs }, member]) => ({
        ...{ id, member, title, imageIds },
        comment: comment ?? '',
        amount: major(context, amountMinor),
        ...when(createdAtMs, context),
      }),
    );
  },

  async decideClaim({ id, decision, amount, reason }, tx) {
    const { memberId } = await lockAccount(tx, (await readClaim(tx, { id })).memberId);
    const claim = await readClaim(tx, { id });
    if (claim.status !== 'applying') throw new Refusal(409, 'already_decided');
    if (decision === 'reject') {
      await tell(
        tx,
        await changeClaim(tx, claim, { status: 'rejected', reason: reasonGiven(reason) }),
        'entryRejected',
      );
      return { memberId };
    }
    const { amountMinor } = amount === undefined ? claim : readAmount(tx, amount);
    if (amountMinor > claim.amountMinor)
      throw new Refusal(400, 'above_the_cap', { 0: major(tx, claim.amountMinor) }).about('amount');
    const issued = await changeClaim(tx, claim, { status: 'issued', amountMinor, paidAtMs: tx.nowMs });
    await tell(tx, issued, 'entryPaid');
    return { memberId, ...(await payClaim(tx, issued)) };
  },

  async redemptionQueue(_input, context) {
    const rows = await context.db
      .select()
      .from(redemptions)
      .where(and(rowsOf(redemptions, context), eq(redemptions.status, 'process')))
      .orderBy(redemptions.position)
      .limit(MAX_QUEUED);
    const accounts = await readAccounts(
      context,
      rows.map(({ memberId }) => memberId),
    );
    return (await withMembers(context, rows)).map(([row, member], index) => ({
      ...describeRedemption(context, row),
      member,
      overdrawn: (accounts[index]?.points ?? 0) < 0,
    }));
  },

  async decideRedemption({ id, decision, reason: typed }, tx) {
    const account = await lockEarnings(tx, (await readRedemption(tx, id)).memberId);
    const row = await readRedemption(tx, id);
    const { memberId, title, points, amountMinor } = row;
    if (row.status !== 'process') throw new Refusal(409, 'already_decided');
    const isApproved = decision === 'approve';
    if (isApproved && account.points < 0) throw new Refusal(409, 'points_overdrawn');
    if (isApproved) await guardAct(tx, memberId, 'bonus');
    const reason = isApproved ? typed?.trim() || null : reasonGiven(typed);
    await tx.db
      .update(redemptions)
      .set({ status: isApproved ? 'approved' : 'rejected', reason })
      .where(rowsOf(redemptions, tx, { id }));
    if (!isApproved) {
      await addPoints(tx, { memberId, reason: 'refund', reference: id, points, detail: title });
      await takeStock(tx, itemKey(row.itemId), -row.quantity);
    } else if (amountMinor > 0n)
      await post(tx, {
        purpose: 'redemption',
        reference: id,
        note: title,
        legs: credit(memberId, amountMinor, 'rewards'),
      });
    await tell(tx, { ...row, reason }, isApproved ? 'redemptionApproved' : 'redemptionRejected');
    return { memberId };
  },
} satisfies Partial<Handlers>;
