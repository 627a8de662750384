import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { catalogueOf } from '@/server/features/games/public';
import type { BrandContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { queueWalletNotice } from '@/server/platform/live/notices';
import { Declined } from '@/server/providers/aggregator/protocol';
import { aggregatorFor, unlessFailing } from '@/server/providers/brand-providers';
import { recordMovement, unlistedGame } from './bookkeeping';
import { touchLastLaunchSession } from './game-sessions';
import { betFetches, gameTransactions } from './tables';
import { queueUnbooked } from './unbooked';

export const SOONEST_FETCH_MS = 15_000;

/** Each fetch goes back this far, for what the aggregator lists late. */
const OVERLAP_MS = 10 * 60_000;

const KIND_ORDER = ['bet', 'win', 'rollback'];

export function isFetchRowOf({ tenant }: BrandContext, memberId: string): SQL | undefined {
  return and(eq(betFetches.tenantId, tenant.id), eq(betFetches.memberId, memberId));
}

/** Starts fetching a member's bets from the aggregator, at short intervals at first. */
export async function scheduleBetFetch({ db, tenant, nowMs }: BrandContext, memberId: string): Promise<void> {
  const soon = { activeAtMs: nowMs, dueAtMs: nowMs + SOONEST_FETCH_MS };
  await db
    .insert(betFetches)
    .values({ tenantId: tenant.id, memberId, fetchedUntilMs: nowMs, ...soon })
    .onConflictDoUpdate({ target: [betFetches.tenantId, betFetches.memberId], set: soon });
}

/** Records what a member has played at vendors since the last fetch. False if the aggregator did not answer. */
export async function fetchBets(context: BrandContext, memberId: string): Promise<boolean> {
  const { db, nowMs } = context;
  const [fetchRow] = await db.select().from(betFetches).where(isFetchRowOf(context, memberId));
  if (!fetchRow) return true;
  const listing = aggregatorFor(context).pastTransactions(
    memberId,
    fetchRow.fetchedUntilMs - OVERLAP_MS,
    nowMs + 60_000,
  );
  const { read: listed, unread = [] } = (await unlessFailing(context, listing)) ?? {};
  if (!listed) return false;
  const isListed = inArray(
    gameTransactions.id,
    listed.map(({ id }) => id),
  );
  const known = await db
    .select({ id: gameTransactions.id })
    .from(gameTransactions)
    .where(and(rowsOf(gameTransactions, context), isListed));
  const knownIds = new Set(known.map(({ id }) => id));
  const newTransactions = listed
    .filter(({ id }) => !knownIds.has(id))
    .sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || a.atMs - b.atMs);
  const { anyByCode } = await catalogueOf(context);
  for (const transaction of newTransactions) {
    const game = anyByCode(transaction.gameCode) ?? unlistedGame(transaction.gameCode);
    await recordMovement(context, { ...transaction, memberId, game, atVendor: true }).catch(
      (error: unknown) => {
        if (!(error instanceof Declined)) throw error;
        const problem =
          error.status === 'RS_ERROR_TRANSACTION_DOES_NOT_EXIST'
            ? `It is a win on the bet ${transaction.referenceId}, which is missing or rolled back`
            : 'Another transaction has its id';
        unread.push({ ...transaction, problem });
      },
    );
  }
  if (unread.length > 0 || newTransactions.length > 0) await queueUnbooked(context, memberId, unread);
  const activeAtMs = newTransactions.reduce((latest, { atMs }) => Math.max(latest, atMs), 0);
  await db
    .update(betFetches)
    .set({
      fetchedUntilMs: nowMs,
      activeAtMs: sql`greatest(${betFetches.activeAtMs}, ${new Date(activeAtMs).toISOString()}::timestamptz)`,
    })
    .where(isFetchRowOf(context, memberId));
  const lastBet = newTransactions.findLast(({ kind, isRecordOnly }) => kind === 'bet' && !isRecordOnly);
  if (lastBet) await touchLastLaunchSession(context, memberId, lastBet.atMs);
  if (newTransactions.length > 0) queueWalletNotice(context, memberId);
  return true;
}
