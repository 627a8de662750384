import { and, eq, gt, lt, type SQL, sql } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { digest, randomToken } from '@/server/platform/tokens';
import type { CheckMethod } from '@/shared/features/accounts/endpoints/parts';
import type { SocialService } from '@/shared/features/accounts/gates';
import { type Member, tickets } from '../tables';
import type { SessionTerms } from './sessions';

/** Void once the member's credentials are replaced. */
export interface MemberClaim {
  memberId: string;
  epoch: number;
}

/** What a sign-in does to the account's credentials, once every check is passed. */
export type Changes = Partial<
  Pick<Member, 'passwordHash' | 'passwordSetAtMs' | 'phoneVerified' | 'emailVerified'>
>;

/** What each kind of ticket holds. */
interface TicketData {
  captcha: { answerHash: string };
  extraCheck: MemberClaim & { methods: CheckMethod[]; terms: SessionTerms; changes?: Changes };
  /** Staff's link has no address, and proves none. */
  resetLink: MemberClaim & { email?: string };
  handOff: { sessionId: string };
  socialAttempt: { service: SocialService; verifier: string; deviceHash: string };
  socialSignUp: { service: SocialService; subject: string };
  authenticator: MemberClaim & { sealedSecret: string };
}

type Purpose = keyof TicketData;

const LIFE_MINUTES: Record<Purpose, number> = {
  captcha: 5,
  extraCheck: 15,
  resetLink: 30,
  handOff: 1,
  socialAttempt: 10,
  socialSignUp: 30,
  authenticator: 15,
};

export const MAX_ATTEMPTS = 5;

export function ticketLifeMs(purpose: Purpose): number {
  return LIFE_MINUTES[purpose] * 60_000;
}

export function liveTicket({ tenant, nowMs }: CallContext, key: string): SQL | undefined {
  return and(eq(tickets.tenantId, tenant.id), eq(tickets.key, key), gt(tickets.expiresAtMs, nowMs));
}

/** Counts an attempt at a ticket in one statement, and gives it unless its attempts or its time are used up. */
export async function attemptByKey(
  context: CallContext,
  key: string,
): Promise<typeof tickets.$inferSelect | undefined> {
  const [ticket] = await context.db
    .update(tickets)
    .set({ attempts: sql`${tickets.attempts} + 1` })
    .where(and(liveTicket(context, key), lt(tickets.attempts, MAX_ATTEMPTS)))
    .returning();
  return ticket;
}

export async function issueTicket<P extends Purpose>(
  context: CallContext,
  purpose: P,
  data: TicketData[P],
): Promise<string> {
  const token = randomToken();
  const expiresAtMs = context.nowMs + ticketLifeMs(purpose);
  await context.db
    .insert(tickets)
    .values({ tenantId: context.tenant.id, key: digest(purpose, token), data, expiresAtMs });
  return token;
}

export async function readTicket<P extends Purpose>(
  context: CallContext,
  purpose: P,
  token: string,
): Promise<TicketData[P] | undefined> {
  const [ticket] = await context.db
    .select()
    .from(tickets)
    .where(liveTicket(context, digest(purpose, token)));
  return ticket?.data as TicketData[P] | undefined;
}

export async function attemptTicket<P extends Purpose>(
  context: CallContext,
  purpose: P,
  token: string,
): Promise<TicketData[P] | undefined> {
  return (await attemptByKey(context, digest(purpose, token)))?.data as TicketData[P] | undefined;
}

/** Of any number of parallel calls, one gets the data. */
export async function spendTicket<P extends Purpose>(
  context: CallContext,
  purpose: P,
  token: string,
): Promise<TicketData[P] | undefined> {
  const [ticket] = await context.db
    .delete(tickets)
    .where(liveTicket(context, digest(purpose, token)))
    .returning();
  return ticket?.data as TicketData[P] | undefined;
}

/** Longer than any outside proof stays valid. */
const USED_PROOFS_KEPT_MS = 3_600_000;

/** True the first time only, for a proof that an outside service would accept again. */
export async function claimOnce(
  { db, tenant, nowMs }: CallContext,
  kind: string,
  id: string,
): Promise<boolean> {
  const row = {
    tenantId: tenant.id,
    key: digest('used', kind, id),
    data: {},
    expiresAtMs: nowMs + USED_PROOFS_KEPT_MS,
  };
  return (await db.insert(tickets).values(row).onConflictDoNothing().returning()).length > 0;
}
