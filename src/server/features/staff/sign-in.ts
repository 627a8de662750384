import type { CallContext } from '@/server/platform/context';
import { hashSandboxSecret, secretMatches } from '@/server/platform/credentials/secret-hash';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { countAttempt, limitGuesses, networkOf, refuseIfAtLimit } from '@/server/platform/rate-limits';
import { isFamily } from '@/server/tenants/compile/layer';
import type { Input } from '@/shared/api/endpoints';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { matchKey } from '@/shared/forms/typed-text';
import { DEMO_STAFF } from '@/shared/office/roles';
import { verifyCode } from './authenticator';
import { type Account, accountsNamed, existsHere, fullName, named } from './homes';
import { recordSignIn } from './record';
import { describeStaff, endEverySession, openStaffSession, sessionOf, signedInStaff } from './sessions';
import { type Staff, staff, staffSessions } from './tables';

const PER_ACCOUNT = { name: 'staff/account', max: 10, windowMinutes: 15 };
const PER_NETWORK = { name: 'staff/network', max: 30, windowMinutes: 15 };

/** A demo account is made when it is first asked for. */
async function findStaff(context: CallContext, account: Account): Promise<Staff[]> {
  if (!existsHere(context, account)) return [];
  const found = await context.db.select().from(staff).where(named(account));
  const role = DEMO_STAFF.get(account.username);
  if (found.length > 0 || !role) return found;
  const passwordHash = await hashSandboxSecret(DEMO_PASSWORD);
  await context.db
    .insert(staff)
    .values({ ...account, passwordHash, role })
    .onConflictDoNothing();
  return findStaff(context, account);
}

/** Demo accounts share their password and have no authenticator, so nothing but the name could tell two apart. */
async function candidatesFor(context: CallContext, name: string): Promise<Staff[]> {
  const accounts = accountsNamed(context, name).slice(0, DEMO_STAFF.has(name) ? 1 : undefined);
  const people: Staff[] = [];
  for (const account of accounts) people.push(...(await findStaff(context, account)));
  return people;
}

/** For counting guesses at a family's account: once for all its brands, whatever limits any of them has switched off. */
function atHome(context: CallContext, { tenantId }: Staff): CallContext {
  return { ...context, tenant: { ...context.tenant, id: tenantId, operations: {} } };
}

/** No two accounts share an authenticator, so its code decides between namesakes. */
async function identify(context: CallContext, input: Input<'staffLogin'>): Promise<Staff> {
  const { username, password, verificationCode = '' } = input;
  const people = await candidatesFor(context, matchKey(username));
  // An unknown name takes as long as a wrong password.
  if (people.length === 0) await secretMatches(undefined, password);
  for (const person of people) {
    if (!(await secretMatches(person.passwordHash, password)) || person.disabled) continue;
    if (DEMO_STAFF.has(person.username) || (await verifyCode(context, person, verificationCode)))
      return person;
  }
  for (const person of people) await recordSignIn(context, fullName(person), 'staffLoginRefused');
  for (const person of people)
    if (isFamily(person.tenantId)) await countAttempt(atHome(context, person), PER_ACCOUNT, person.username);
  throw new Refusal(401, 'staff_wrong_credentials');
}

export const signInHandlers = {
  async staffLogin(input, context) {
    const limits = [
      [PER_NETWORK, networkOf(context.ip)],
      [PER_ACCOUNT, matchKey(input.username)],
    ] as const;
    const person = await limitGuesses(context, limits, () => identify(context, input));
    if (isFamily(person.tenantId))
      await refuseIfAtLimit(atHome(context, person), [[PER_ACCOUNT, person.username]]);
    await recordSignIn(context, fullName(person), 'staffLogin');
    return openStaffSession(context, person);
  },

  staffSelf: (_input, context) => describeStaff(signedInStaff(context)),

  async staffLogout(_input, tx) {
    const caller = signedInStaff(tx);
    if (isFamily(caller.home)) await endEverySession(tx.db, caller.home, caller.id);
    else await tx.db.delete(staffSessions).where(sessionOf(caller));
    return {};
  },
} satisfies Partial<Handlers>;
