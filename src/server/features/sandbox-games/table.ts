import { and, eq, gt } from 'drizzle-orm';
import { catalogueOf } from '@/server/features/games/public';
import { describeNextDraw, describeResult } from '@/server/features/lottery/public';
import type { BrandContext, CallContext } from '@/server/platform/context';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import { enforceGate } from '@/server/platform/http/dispatch';
import type { Handlers } from '@/server/platform/http/feature';
import { type ErrorCode, Refusal } from '@/server/platform/http/refusal';
import { digest } from '@/server/platform/tokens';
import { askProvider } from '@/server/providers/brand-providers';
import { DEMO_GATE } from '@/shared/features/games/gates';
import type { SandboxTable } from '@/shared/features/sandbox-games/endpoints';
import { isValidPick, sandboxKindOf } from '@/shared/features/sandbox-games/game-rules';
import { toMinor } from '@/shared/money/amount';
import { SUB_MINOR_DECIMALS } from '@/shared/money/sub-minor';
import { drawAfter, pastDraw } from './draws';
import { describeTickets, dueRounds, pageOfRounds } from './own-rounds';
import { advance, callOperator, play } from './rounds';
import { type VendorSession, vendorSessions } from './tables';
import { walletBalance } from './wallets';

const REFUSALS: Readonly<Record<string, ErrorCode>> = {
  RS_ERROR_NOT_ENOUGH_MONEY: 'insufficient_balance',
  RS_ERROR_LIMIT_REACHED: 'stake_over_limit',
};

/** From 0.10, or from 100 in a currency without decimals. Every prize is then a whole number of minor units. */
export function stakesOf({ tenant }: BrandContext): bigint[] {
  const leastSubMinor = tenant.currency.decimals === 0 ? 10_000_000n : 10_000n;
  return [1n, 5n, 10n, 20n, 50n, 100n].map((times) => times * leastSubMinor);
}

async function sessionOf(context: CallContext, secret: string): Promise<VendorSession> {
  const { tenantId, sessionHash, expiresAtMs } = vendorSessions;
  const [session] = await context.db
    .select()
    .from(vendorSessions)
    .where(
      and(eq(tenantId, context.tenant.id), eq(sessionHash, digest(secret)), gt(expiresAtMs, context.nowMs)),
    );
  if (!session) throw new Refusal(410, 'game_session_over');
  // The audience was checked at launch, so only the flags are checked again.
  if (session.token === null) enforceGate({ flags: DEMO_GATE.flags }, context);
  return session;
}

function viaWallet<T>(context: CallContext, answer: Promise<T>): Promise<T> {
  return askProvider(context, answer, () => new Refusal(410, 'game_session_over'));
}

async function balanceOf(context: CallContext, session: VendorSession): Promise<bigint> {
  if (session.token === null) return walletBalance(context, session);
  // Asked under a transfer wallet too, so that the game ends when its player's sign-in does.
  const { status, balance } = await viaWallet(context, callOperator(context, '/user/balance', session));
  if (status !== 'RS_OK') throw new Refusal(410, 'game_session_over');
  return session.holdsMoney ? walletBalance(context, session) : BigInt(balance as number);
}

async function describeTable(
  context: CallContext,
  session: VendorSession,
  pageNum?: number,
): Promise<SandboxTable> {
  const { name, imageUrl, gameType, token } = session;
  const kind = sandboxKindOf(gameType);
  return {
    kind,
    name,
    imageUrl,
    demo: token === null,
    balance: majorFromSubMinor(context, await balanceOf(context, session)),
    stakes: stakesOf(context).map((stake) => majorFromSubMinor(context, stake)),
    ...(await pageOfRounds(context, session, pageNum)),
    ...(kind === 'lottery' && {
      ...(await describeTickets(context, session)),
      nextDraw: describeNextDraw(context, drawAfter(session, context.nowMs)),
      lastResult: describeResult(context, await pastDraw(context, session)),
    }),
  };
}

/** A UUID that is the same for each repeat of a request. */
function roundIdOf({ sessionHash }: VendorSession, key = ''): string {
  const hex = Buffer.from(digest(sessionHash, key), 'base64url').toString('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

export const tableHandlers = {
  async sandboxTable({ session: secret, pageNum }, context) {
    const session = await sessionOf(context, secret);
    // A player who watches the draw does not wait for the job.
    for (const ticket of await dueRounds(context, session))
      await viaWallet(context, advance(context, ticket));
    return describeTable(context, session, pageNum);
  },

  async sandboxPlay({ session: secret, stake, pick = '' }, context) {
    const session = await sessionOf(context, secret);
    const stakeSubMinor = toMinor(stake, SUB_MINOR_DECIMALS) ?? 0n;
    if (!stakesOf(context).includes(stakeSubMinor))
      throw new Refusal(400, 'invalid_field', { 0: 'stake', 1: "must be one of the table's stakes" });
    if (!isValidPick(sandboxKindOf(session.gameType), pick))
      throw new Refusal(400, 'invalid_field', { 0: 'pick', 1: 'is not one that this game takes' });
    if (session.holdsMoney) {
      // No wallet sees these bets in time to refuse them.
      const game = (await catalogueOf(context)).byCode(session.gameCode);
      if (!game || game.maintenance) throw new Refusal(410, 'game_session_over');
      await balanceOf(context, session);
    }
    const id = roundIdOf(session, context.idempotencyKey);
    const status = await viaWallet(context, play(context, session, { id, stakeSubMinor, pick }));
    if (status === 'RS_OK') return describeTable(context, session);
    const errorCode = REFUSALS[status];
    throw new Refusal(errorCode ? 400 : 410, errorCode ?? 'game_session_over', undefined, { recorded: true });
  },
} satisfies Partial<Handlers>;
