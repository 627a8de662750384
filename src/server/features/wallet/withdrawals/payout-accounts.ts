import { sql } from 'drizzle-orm';
import { memberById, type MemberContact, payingMember } from '@/server/features/accounts/public';
import { callerId, inTransaction } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { refusalFor, required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import {
  accountNumberProblem,
  cleanAccountNumber,
  MAX_PAYOUT_ACCOUNTS,
} from '@/shared/features/wallet/payout-account';
import { cleanText } from '@/shared/forms/typed-text';
import { payoutAccounts } from '../tables';
import { masked } from './withdrawals';

function holderOf({ profile }: MemberContact): string | undefined {
  return profile.payeeName ?? profile.fullname;
}

/** Banks print names in capitals and without accents. */
function isSameName(a: string, b: string): boolean {
  return new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true }).compare(a, b) === 0;
}

export const payoutAccountHandlers = {
  async payoutAccounts(_input, context) {
    const memberId = callerId(context);
    const rows = await context.db
      .select()
      .from(payoutAccounts)
      .where(rowsOf(payoutAccounts, context, { memberId }))
      .orderBy(payoutAccounts.position);
    return {
      content: rows.map((row) => ({ id: row.id, ...masked(row) })),
      holder: holderOf(await memberById(context, memberId)),
    };
  },

  async addPayoutAccount(input, context) {
    const details = {
      bankName: required(context, 'bankName', cleanText(input.bankName)),
      accountName: required(context, 'accountName', cleanText(input.accountName)),
      accountNumber: cleanAccountNumber(input.accountNumber),
    };
    const problem = accountNumberProblem(details.accountNumber);
    if (problem) throw refusalFor(context, { accountNumber: problem });
    const member = await payingMember(context, input.paymentPassword);
    if (!isSameName(holderOf(member) ?? details.accountName, details.accountName))
      throw new Refusal(400, 'wrong_name').about('accountName');

    return inTransaction(context, async ({ db, tenant, nowMs }) => {
      // There is no row to lock yet, and parallel calls must not pass the limit together.
      await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${member.id}, 0))`);
      const { tenantId, memberId, bankName, accountNumber } = payoutAccounts;
      const row = found(
        await db
          .insert(payoutAccounts)
          .values({ ...details, tenantId: tenant.id, memberId: member.id, createdAtMs: nowMs })
          .onConflictDoUpdate({ target: [tenantId, memberId, bankName, accountNumber], set: details })
          .returning(),
      );
      if (
        (await db.$count(payoutAccounts, rowsOf(payoutAccounts, context, { memberId: member.id }))) >
        MAX_PAYOUT_ACCOUNTS
      )
        throw new Refusal(409, 'payout_accounts_full', { 0: MAX_PAYOUT_ACCOUNTS });
      return { id: row.id, ...masked(row) };
    });
  },

  async removePayoutAccount({ id }, context) {
    await context.db
      .delete(payoutAccounts)
      .where(rowsOf(payoutAccounts, context, { id, memberId: callerId(context) }));
    return {};
  },
} satisfies Partial<Handlers>;
