import { randomInt } from 'node:crypto';
import { and, eq, gte, lte, or } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import { wordingFor } from '@/server/platform/wording';
import { askProvider, phoneTokensFor } from '@/server/providers/brand-providers';
import type { CodeSent, PhoneProof } from '@/shared/features/accounts/endpoints/parts';
import { cleanCode, matchKey } from '@/shared/forms/typed-text';
import { attemptByKey, claimOnce, liveTicket, MAX_ATTEMPTS } from '../store/tickets';
import { tickets } from '../tables';
import { pretendToSend, sendMessage } from './messages';

const DEFAULT_CODE_MINUTES = 3;

/** A code works only for the brand, purpose, address and member that it was sent for. */
export interface CodeUse {
  purpose: 'register' | 'login' | 'reset' | 'check' | 'contact';
  channel: 'sms' | 'email';
  to: string;
  memberId?: string;
}

/** Uses up a proof that was found good. Call it in the transaction that acts on it, so that a refusal gives it back. */
export type Spend = (context: CallContext) => Promise<void>;

const keyOf = ({ keys }: CallContext, { purpose, to, memberId = '' }: CodeUse): string =>
  keys.hash('code', purpose, matchKey(to), memberId);

const refusal = (code: 'invalid_code' | 'code_expired'): Refusal =>
  new Refusal(400, code).about('verificationCode');

const lastWrongTry = (): Refusal =>
  new Refusal(400, 'invalid_code', { wording: 'error.code_expired' }, { usedUp: true }).about(
    'verificationCode',
  );

/**
 * While a code can still be used no other is sent, which is the countdown. What bounds a guesser is the limit on messages
 * to an address, since each fresh set of attempts takes one.
 */
async function storeCode(context: CallContext, key: string, code: string, lifeMs: number): Promise<void> {
  const { db, keys, tenant, nowMs } = context;
  const fresh = { data: keys.hash(key, code), attempts: 0, expiresAtMs: nowMs + lifeMs };
  const stored = await db
    .insert(tickets)
    .values({ tenantId: tenant.id, key, ...fresh })
    .onConflictDoUpdate({
      target: [tickets.tenantId, tickets.key],
      set: fresh,
      setWhere: or(lte(tickets.expiresAtMs, nowMs), gte(tickets.attempts, MAX_ATTEMPTS)),
    })
    .returning();
  if (stored.length > 0) return;
  const [live] = await db.select().from(tickets).where(liveTicket(context, key));
  const retryAfterSeconds = Math.ceil(((live?.expiresAtMs ?? nowMs + 1) - nowMs) / 1000);
  throw new Refusal(429, 'code_already_sent', undefined, { retryAfterSeconds });
}

/** With `deliver` off it does all but send, so that a number with no account gets the same replies as one with. */
export async function sendCode(context: CallContext, use: CodeUse, deliver = true): Promise<CodeSent> {
  const { tenant, language } = context;
  if (use.channel === 'sms' && phoneTokensFor(context)) throw new Refusal(403, 'sms_from_browser');
  const expiredMinutes = tenant.operations.accounts?.codeMinutes ?? DEFAULT_CODE_MINUTES;
  const [key, code] = [keyOf(context, use), String(randomInt(1_000_000)).padStart(6, '0')];
  await storeCode(context, key, code, expiredMinutes * 60_000);
  try {
    const t = wordingFor(tenant, language);
    const values = { 0: tenant.identity.name, 1: code };
    const text = t(`message.code.${use.purpose}`, values);
    const { channel, to, purpose } = use;
    if (deliver)
      await sendMessage(context, {
        channel,
        to,
        purpose,
        subject: t('message.code.subject', values),
        text,
        lifeMs: expiredMinutes * 60_000,
      });
    else await pretendToSend(context, to);
  } catch (error) {
    // Nothing was sent, so there is nothing to wait for.
    await context.db.delete(tickets).where(liveTicket(context, key));
    throw error;
  }
  return { expiredMinutes };
}

async function checkSentCode(context: CallContext, use: CodeUse, typed: string | undefined): Promise<Spend> {
  const key = keyOf(context, use);
  const codeHash = context.keys.hash(key, cleanCode(required(context, 'verificationCode', typed)));
  const stored = await attemptByKey(context, key);
  if (!stored) throw refusal('code_expired');
  if (stored.data !== codeHash)
    throw stored.attempts < MAX_ATTEMPTS ? refusal('invalid_code') : lastWrongTry();
  return async ({ db }) => {
    const spent = await db
      .delete(tickets)
      .where(and(liveTicket(context, key), eq(tickets.data, codeHash)))
      .returning();
    if (spent.length === 0) throw refusal('code_expired');
  };
}

/** Checks that the visitor can read what is sent to an address: by our code, or by the phone provider's token. */
export async function checkCode(context: CallContext, use: CodeUse, proof: PhoneProof): Promise<Spend> {
  const verifier = use.channel === 'sms' ? phoneTokensFor(context) : undefined;
  if (!verifier) return checkSentCode(context, use, proof.verificationCode);
  const token = required(context, 'verificationCode', proof.firebaseIdToken);
  const { phone, proofId } = await askProvider(context, verifier.verify(token, context.nowMs), () =>
    refusal('invalid_code'),
  );
  if (phone !== use.to) throw refusal('invalid_code');
  return async (inTransaction) => {
    if (!(await claimOnce(inTransaction, 'phone', proofId))) throw refusal('code_expired');
  };
}
