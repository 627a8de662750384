import { and, eq, gt, inArray } from 'drizzle-orm';
import { type CallContext, inTransaction } from '@/server/platform/context';
import { qrCodeOf } from '@/server/platform/credentials/qr-code';
import { hashSecret } from '@/server/platform/credentials/secret-hash';
import { newTotpSecret, totpUri } from '@/server/platform/credentials/totp';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { homesOf } from '@/server/platform/staff-reach';
import { digest } from '@/server/platform/tokens';
import { isFamily } from '@/server/tenants/compile/layer';
import { cleanPassword } from '@/shared/forms/typed-text';
import { familyTitle } from '@/shared/office/family-names';
import { MIN_STAFF_PASSWORD_LENGTH } from '@/shared/office/roles';
import { verifyCode } from './authenticator';
import { fullName, named } from './homes';
import { recordSignIn } from './record';
import { openStaffSession } from './sessions';
import { type Staff, staff } from './tables';

async function invitee(context: CallContext, code: string): Promise<Staff> {
  const isInvited = and(
    inArray(staff.tenantId, homesOf(context)),
    eq(staff.invitationHash, digest(code.trim())),
    gt(staff.invitationExpiresAtMs, context.nowMs),
    eq(staff.disabled, false),
  );
  const [person] = await context.db.select().from(staff).where(isInvited).for('update');
  if (!person) throw new Refusal(400, 'staff_link_expired');
  return person;
}

export const setUpHandlers = {
  /** The secret is made here and not with the invitation, so that a command needs no key to invite someone. */
  startStaffSetup: ({ code }, context) =>
    inTransaction(context, async (tx) => {
      const person = await invitee(tx, code);
      const { tenantId: home, authenticatorSecret: stored } = person;
      const secret = stored ? tx.keys.unseal(stored) : newTotpSecret();
      if (!stored)
        await tx.db
          .update(staff)
          .set({ authenticatorSecret: tx.keys.seal(secret) })
          .where(named(person));
      const owner = isFamily(home) ? familyTitle(home) : tx.tenant.identity.name;
      const username = fullName(person);
      return { username, secret, qrCode: qrCodeOf(totpUri(`${owner} office`, username, secret)) };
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
      await recordSignIn(tx, fullName(person), 'finishStaffSetup');
      return openStaffSession(tx, person);
    }),
} satisfies Partial<Handlers>;
