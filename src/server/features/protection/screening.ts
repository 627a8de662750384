import type { BrandContext } from '@/server/platform/context';
import { today } from '@/server/platform/http/days';
import { Refusal } from '@/server/platform/http/refusal';
import { providerFor, unlessFailing } from '@/server/providers/brand-providers';
import type { Person } from './identity-hashes';
import { updateProtectionRecord, syncIdentityHashes, readProtectionRecord } from './records';
import { isPersonExcluded } from './restriction';
import { readProtectionState } from './state';
import type { RegisterAnswer } from './tables';
import { hasOutstandingFunds } from './usage';

type Account = Person & { id: string };

const ASK_AGAIN_MS = 60_000;

async function askRegister(context: BrandContext, person: Person): Promise<RegisterAnswer> {
  const register = providerFor(context, 'exclusionRegister');
  const { fullname, birthday, idNumber, address, postcode } = person.profile ?? {};
  const contacts = {
    email: person.email ?? undefined,
    phone: person.phone ?? person.claimedPhone ?? undefined,
  };
  const isListed =
    register &&
    (await unlessFailing(
      context,
      register({ fullname, birthday, idNumber, address, postcode, ...contacts }),
    ));
  return isListed === undefined ? 'unanswered' : isListed ? 'listed' : 'clear';
}

/**
 * Refuses someone who is excluded. The refusal does not say so, since anyone can type another's address. Resolves to
 * a function that stores the register's answer, to be called in the transaction that makes the account.
 */
export async function screenRegistration(
  context: BrandContext,
  person: Person,
): Promise<(tx: BrandContext, memberId: string) => Promise<unknown>> {
  const registerAnswer = (await isPersonExcluded(context, person))
    ? 'listed'
    : await askRegister(context, person);
  if (registerAnswer === 'listed') throw new Refusal(403, 'registration_refused');
  return (tx, memberId) =>
    updateProtectionRecord(tx, memberId, { registerAnswer, registerAskedAtMs: context.nowMs });
}

/** Asks the exclusion register once a day, and every minute while it gives no answer. Call it outside any transaction. */
export async function consultRegister(context: BrandContext, account: Account): Promise<void> {
  if (!context.tenant.providers.exclusionRegister) return;
  const { nowMs } = context;
  const { registerAnswer: last, registerAskedAtMs: askedMs } = await readProtectionRecord(
    context,
    account.id,
  );
  const isFresh =
    askedMs !== null &&
    (last === 'unanswered'
      ? nowMs - askedMs < ASK_AGAIN_MS
      : today({ ...context, nowMs: askedMs }).equals(today(context)));
  if (isFresh) return;
  const answer = await askRegister(context, account);
  // A listed member stays listed while the register gives no answer.
  const registerAnswer = answer === 'unanswered' && last === 'listed' ? last : answer;
  await updateProtectionRecord(context, account.id, { registerAnswer, registerAskedAtMs: nowMs });
}

/** A closed account still opens while it has money to withdraw. */
export async function screenSignIn(context: BrandContext, account: Account): Promise<void> {
  await syncIdentityHashes(context, account);
  const { restriction } = await readProtectionState(context, account.id);
  if (restriction?.kind === 'closure' && !(await hasOutstandingFunds(context, account.id)))
    throw new Refusal(403, 'account_closed');
  await consultRegister(context, account);
}
