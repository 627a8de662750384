import type { CallContext } from '@/server/platform/context';
import { qrCodeOf } from '@/server/platform/credentials/qr-code';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { countAttempt, networkOf } from '@/server/platform/rate-limits';
import { digest } from '@/server/platform/tokens';
import { MEMBER_TYPE } from '@/shared/member-types';
import { LIMITS } from '../limits';
import { verifyBotCheck } from '../proofs/bot-check';
import { signIn } from '../sign-in';
import { forgetDevicesAndNetworks, identifyDevice, oneClickMemberId } from '../store/known-devices';
import { createMember, findMember, readableCode } from '../store/members';
import {
  authenticate,
  callingSession,
  clearSessionCookies,
  closeSession,
  liveSessions,
  openSession,
} from '../store/sessions';
import { issueTicket, spendTicket, ticketLifeMs } from '../store/tickets';
import type { Member } from '../tables';

async function oneClickMember(context: CallContext): Promise<Member | undefined> {
  const id = await oneClickMemberId(context);
  return id ? findMember(context, 'id', id) : undefined;
}

export const sessionHandlers = {
  async trialLogin(input, context) {
    await verifyBotCheck(context, input);
    await countAttempt(context, LIMITS.registrationsPerNetwork, networkOf(context.ip));
    const account = `trial-${readableCode(8)}`;
    return openSession(
      context,
      await createMember(context, { account, type: MEMBER_TYPE.trial, origin: 'trial' }),
      {},
    );
  },

  oneClickAccount: async (_input, context) => ({ account: (await oneClickMember(context))?.account }),

  async oneClickLogin(_input, context) {
    const member = await oneClickMember(context);
    if (!member) throw new Refusal(401, 'one_click_unknown');
    return signIn(context, member, 'oneClick', { provedAtMs: null });
  },

  async restoreSession(_input, context) {
    const token = context.browser.cookie('session');
    if (token && (await authenticate(token, context, false))) return { token };
    clearSessionCookies(context);
    return {};
  },

  async createHandOff(_input, context) {
    const { session } = await callingSession(context);
    const code = await issueTicket(context, 'handOff', { sessionId: session.id });
    const url = `${visitedOrigin(context)}/?token=${code}`;
    return { code, url, qrCode: qrCodeOf(url), expiresInSeconds: ticketLifeMs('handOff') / 1000 };
  },

  async redeemHandOff({ code }, context) {
    const ticket = await spendTicket(context, 'handOff', code.trim());
    const [giver] = ticket ? await liveSessions(context, 'id', ticket.sessionId) : [];
    if (!giver) throw new Refusal(400, 'link_expired');
    // It expires with the session that issued it, or a chain of hand-offs would outlive every limit.
    const { expiresAtMs } = giver.session;
    return signIn(context, giver.member, 'handOff', { expiresAtMs, firstLogin: false, provedAtMs: null });
  },

  checkSession: () => ({}),

  async logout({ forget }, context) {
    const { session, member } = await callingSession(context);
    if (forget) await forgetDevicesAndNetworks(context, member, { only: [identifyDevice(context)] });
    await closeSession(context, session);
    // Another tab may have signed in since, and whoever signs out expects to leave nothing open in this browser.
    const [inCookie] = await liveSessions(
      context,
      'tokenHash',
      digest(context.browser.cookie('session') ?? ''),
    );
    if (inCookie) await closeSession(context, inCookie.session);
    clearSessionCookies(context);
    return {};
  },
} satisfies Partial<Handlers>;
