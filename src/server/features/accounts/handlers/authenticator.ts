import { inTransaction } from '@/server/platform/context';
import { qrCodeOf } from '@/server/platform/credentials/qr-code';
import { newTotpSecret, totpUri } from '@/server/platform/credentials/totp';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { ticketHolder } from '../credentials';
import {
  confirmedHolder,
  issueRecoveryCodes,
  NO_AUTHENTICATOR,
  verifyAppCode,
} from '../proofs/authenticator';
import { confirmedOwner } from '../proofs/passwords';
import { forgetDevicesAndNetworks } from '../store/known-devices';
import { updateMember } from '../store/members';
import { attemptTicket, issueTicket } from '../store/tickets';
import type { Member } from '../tables';

/** Otherwise a password would be enough to replace the authenticator. */
function refuseIfHeld({ authenticatorSecret }: Member): void {
  if (authenticatorSecret) throw new Refusal(409, 'authenticator_changed');
}

export const authenticatorHandlers = {
  async startAuthenticator({ password }, context) {
    const member = await confirmedOwner(context, password);
    refuseIfHeld(member);
    const secret = newTotpSecret();
    const uri = totpUri(context.tenant.identity.name, member.account, secret);
    const ticket = await issueTicket(context, 'authenticator', {
      memberId: member.id,
      epoch: member.epoch,
      sealedSecret: context.keys.seal(secret),
    });
    return { ticket, secret, uri, qrCode: qrCodeOf(uri) };
  },

  async confirmAuthenticator({ ticket, verificationCode }, context) {
    const pending = await attemptTicket(context, 'authenticator', ticket);
    const member = await ticketHolder(context, pending);
    if (!pending || !member || member.id !== context.caller?.memberId)
      throw new Refusal(400, 'setup_expired');
    const { sealedSecret: authenticatorSecret } = pending;
    // The ticket stays, so that if this reply is lost a second try still shows recovery codes. Its holder has the secret.
    const isRepeat = member.authenticatorSecret === authenticatorSecret;
    if (!isRepeat) refuseIfHeld(member);
    return inTransaction(context, async (tx) => {
      if (!isRepeat) await verifyAppCode(tx, member, authenticatorSecret, verificationCode);
      return { recoveryCodes: await issueRecoveryCodes(tx, member, { authenticatorSecret }) };
    });
  },

  renewRecoveryCodes: async (input, context) => ({
    recoveryCodes: await issueRecoveryCodes(context, await confirmedHolder(context, input)),
  }),

  async removeAuthenticator(input, context) {
    const member = await confirmedHolder(context, input);
    return inTransaction(context, async (tx) => {
      await updateMember(tx, member, NO_AUTHENTICATOR);
      // Devices were trusted with this authenticator, and must not stay trusted with the next.
      await forgetDevicesAndNetworks(tx, member, { kind: 'trusted' });
      return {};
    });
  },
} satisfies Partial<Handlers>;
