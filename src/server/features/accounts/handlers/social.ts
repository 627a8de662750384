import { and, eq } from 'drizzle-orm';
import { enforceGate } from '@/server/platform/http/dispatch';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { countAttempt, networkOf } from '@/server/platform/rate-limits';
import { randomToken } from '@/server/platform/tokens';
import { askProvider, requiredProvider } from '@/server/providers/brand-providers';
import { REGISTRATION_GATES, SOCIAL_GATES, socialCallbackPath } from '@/shared/features/accounts/gates';
import { isOffered } from '@/shared/tenant/gate';
import { LIMITS } from '../limits';
import { signIn } from '../sign-in';
import { identifyDevice } from '../store/known-devices';
import { findMember } from '../store/members';
import { issueTicket, spendTicket } from '../store/tickets';
import { socialIdentities } from '../tables';

export const socialHandlers = {
  async startSocial({ service }, context) {
    enforceGate(SOCIAL_GATES[service], context);
    await countAttempt(context, LIMITS.lookUpsPerNetwork, networkOf(context.ip));
    const verifier = randomToken();
    const state = await issueTicket(context, 'socialAttempt', {
      service,
      verifier,
      deviceHash: identifyDevice(context),
    });
    const redirectUri = visitedOrigin(context) + socialCallbackPath(service);
    return { url: requiredProvider(context, service).authorizeUrl({ redirectUri, state, verifier }) };
  },

  async finishSocial({ state, code }, context) {
    const { db, tenant, nowMs } = context;
    const failed = (): Refusal => new Refusal(400, 'social_failed');
    const attempt = await spendTicket(context, 'socialAttempt', state);
    // Only in the browser that started it, or a link could sign a victim in to its sender's account.
    if (!attempt || attempt.deviceHash !== identifyDevice(context) || !code.trim()) throw failed();
    const { service, verifier } = attempt;
    enforceGate(SOCIAL_GATES[service], context);
    const redirectUri = visitedOrigin(context) + socialCallbackPath(service);
    const identifying = requiredProvider(context, service).identify({ redirectUri, code, verifier, nowMs });
    const subject = await askProvider(context, identifying, failed);

    const [identity] = await db
      .select()
      .from(socialIdentities)
      .where(
        and(
          eq(socialIdentities.tenantId, tenant.id),
          eq(socialIdentities.service, service),
          eq(socialIdentities.subject, subject),
        ),
      );
    const member = identity && (await findMember(context, 'id', identity.memberId));
    if (member) return signIn(context, member, 'social');
    if (!isOffered(REGISTRATION_GATES.social, tenant)) throw new Refusal(403, 'contact_your_agent');
    const ticket = await issueTicket(context, 'socialSignUp', { service, subject });
    throw new Refusal(409, 'registration_needed', undefined, { ticket });
  },
} satisfies Partial<Handlers>;
