import { and, eq } from 'drizzle-orm';
import { withMembers } from '@/server/features/accounts/public';
import { sendDecision } from '@/server/features/inbox/public';
import { reasonGiven } from '@/server/platform/audit';
import { timestampFields } from '@/server/platform/date-text';
import { rowsOf } from '@/server/platform/db/rows';
import { major, readAmount } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { MAX_QUEUED } from '@/shared/office/queues';
import { lockAccount } from './accounts';
import { changeClaim, payClaim, readClaim } from './bonuses';
import { claims } from './tables';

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
        id,
        member,
        title,
        imageIds,
        comment: comment ?? '',
        amount: major(context, amountMinor),
        ...timestampFields(createdAtMs, context),
      }),
    );
  },

  async decideClaim({ id, decision, amount, reason }, tx) {
    const { memberId } = await lockAccount(tx, (await readClaim(tx, { id })).memberId);
    const claim = await readClaim(tx, { id });
    if (claim.status !== 'applying') throw new Refusal(409, 'already_decided');
    if (decision === 'reject') {
      await sendDecision(
        tx,
        await changeClaim(tx, claim, { status: 'rejected', reason: reasonGiven(reason) }),
        'message.entryRejected',
      );
      return { memberId };
    }
    const { amountMinor } = amount === undefined ? claim : readAmount(tx, amount);
    if (amountMinor > claim.amountMinor)
      throw new Refusal(400, 'above_the_cap', { 0: major(tx, claim.amountMinor) }).about('amount');
    const issued = await changeClaim(tx, claim, { status: 'issued', amountMinor, paidAtMs: tx.nowMs });
    await sendDecision(tx, issued, 'message.entryPaid');
    return { memberId, ...(await payClaim(tx, issued)) };
  },
} satisfies Partial<Handlers>;
