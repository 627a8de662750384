import { and, eq, gt, lt, type SQL } from 'drizzle-orm';
import { audit } from '@/server/platform/audit';
import { type CallContext, inTransaction } from '@/server/platform/context';
import { qrCodeOf } from '@/server/platform/credentials/qr-code';
import { hashSandboxSecret, hashSecret, secretMatches } from '@/server/platform/credentials/secret-hash';
import { newTotpSecret, totpStep, totpUri } from '@/server/platform/credentials/totp';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { limitGuesses, networkOf } from '@/server/platform/rate-limits';
import { digest } from '@/server/platform/tokens';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { cleanPassword, matchKey } from '@/shared/forms/typed-text';
import type { AuditAction } from '@/shared/office/audit-actions';
import { DEMO_STAFF, MIN_STAFF_PASSWORD_LENGTH } from '@/shared/office/roles';
import { named } from './invitations';
import { ofBrand, openStaffSession, sessionOf } from './sessions';
import { type Staff, staff, staffSessions } from './tables';

const PER_ACCOUNT = { name: 'staff/account', max: 10, windowMinutes: 15 };
const PER_NETWORK = { name: 'staff/network', max: 30, windowMinutes: 15 };

function record(
  { db, tenant, ip, nowMs }: CallContext,
  { username }: Staff,
  action: AuditAction,
): Promise<void> {
  return audit(db, { tenantId: tenant.id, staff: username, action, details: {}, ip, createdAtMs: nowMs });
}

async function findStaff(context: CallContext, username: string): Promise<Staff | undefined> {
  const { db, tenant } = context;
  const [found] = await db
    .select()
    .from(staff)
    .where(and(ofBrand(context), named(tenant.id, username)));
  const role = DEMO_STAFF.get(username);
  if (found || !role || !tenant.settings.sandbox) return found;
  const passwordHash = await hashSandboxSecret(DEMO_PASSWORD);
  await db.insert(staff).values({ passwordHash, tenantId: tenant.id, username, role }).onConflictDoNothing();
  return findStaff(context, username);
}

/** Spends the code in the statement that accepts it, along with `changes`. */
async function verifyCode(
  context: CallContext,
  person: Staff,
  typed: string,
  changes: Partial<Staff> = {},
): Promise<boolean> {
  if (!person.authenticatorSecret) return false;
  const step = totpStep(context.keys.unseal(person.authenticatorSecret), typed, context.nowMs);
  if (step === undefined) return false;
  const isUnspent = and(
    eq(staff.authenticatorSecret, person.authenticatorSecret),
    lt(staff.authenticatorStep, step),
  );
  const accepted = await context.db
    .update(staff)
    .set({ ...changes, authenticatorStep: step })
    .where(and(named(person.tenantId, person.username), isUnspent))
    .returning();
  return accepted.length > 0;
}

function invitation(context: CallContext, code: string): SQL | undefined {
  const isGood = and(
    eq(staff.invitationHash, digest(code.trim())),
    gt(staff.invitationExpiresAtMs, context.nowMs),
  );
  return and(ofBrand(context), isGood, eq(staff.disabled, false));
}

async function invitee(context: CallContext, code: string): Promise<Staff> {
  const [person] = await context.db.select().from(staff).where(invitation(context, code)).for('update');
  if (!person) throw new Refusal(400, 'staff_link_expired');
  return person;
}

export const signInHandlers = {
  async staffLogin({ username: typed, password, verificationCode = '' }, context) {
    const username = matchKey(typed);
    const limits = [
      [PER_NETWORK, networkOf(context.ip)],
      [PER_ACCOUNT, username],
    ] as const;
    const admitted = await limitGuesses(context, limits, async () => {
      const person = await findStaff(context, username);
      const knowsPassword = await secretMatches(person?.passwordHash, password);
      const isAdmitted =
        person &&
        knowsPassword &&
        !person.disabled &&
        (DEMO_STAFF.has(username) || (await verifyCode(context, person, verificationCode)));
      if (isAdmitted) return person;
      if (person) await record(context, person, 'staffLoginRefused');
      throw new Refusal(401, 'staff_wrong_credentials');
    });
    await record(context, admitted, 'staffLogin');
    return openStaffSession(context, admitted);
  },

  /** The secret is made here and not with the invitation, so that a command needs no key to invite someone. */
  startStaffSetup: ({ code }, context) =>
    inTransaction(context, async (tx) => {
      const { username, authenticatorSecret: stored } = await invitee(tx, code);
      const secret = stored ? tx.keys.unseal(stored) : newTotpSecret();
      if (!stored)
        await tx.db
          .update(staff)
          .set({ authenticatorSecret: tx.keys.seal(secret) })
          .where(named(tx.tenant.id, username));
      return {
        username,
        secret,
        qrCode: qrCodeOf(totpUri(`${tx.tenant.identity.name} office`, username, secret)),
      };
    }),

  finishStaffSetup: ({ code, password, verificationCode }, context) =>
    inTransaction(context, async (tx) => {
      const person = await invitee(tx, code);
      if (cleanPassword(password).length < MIN_STAFF_PASSWORD_LENGTH)
        throw new Refusal(400, 'staff_password_short').about('password');
      const changes = {
        passwordHash: await hashSecret(password),
        invitationHash: null,
        invitationExpiresAtMs: null,
      };
      if (!(await verifyCode(tx, person, verificationCode, changes)))
        throw new Refusal(400, 'invalid_code').about('verificationCode');
      await record(tx, person, 'finishStaffSetup');
      return openStaffSession(tx, person);
    }),

  staffSelf(_input, { staff: caller }) {
    if (!caller) throw new Refusal(401, 'staff_signed_out');
    return { id: caller.id, username: caller.username, role: caller.role };
  },

  async staffLogout(_input, tx) {
    await tx.db.delete(staffSessions).where(sessionOf(tx, tx.staff?.tokenHash ?? ''));
    return {};
  },
} satisfies Partial<Handlers>;
