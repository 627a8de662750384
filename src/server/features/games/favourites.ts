import { and, desc, eq, type SQL } from 'drizzle-orm';
import { type CallContext, callerId } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { offeredGame } from './public';
import { favourites } from './tables';

const MAX_FAVOURITES = 500;

function ofCaller(context: CallContext): SQL | undefined {
  return and(eq(favourites.tenantId, context.tenant.id), eq(favourites.memberId, callerId(context)));
}

export async function favouriteCodes(context: CallContext): Promise<string[]> {
  const rows = await context.db
    .select()
    .from(favourites)
    .where(ofCaller(context))
    .orderBy(desc(favourites.createdAtMs), favourites.gameCode);
  return rows.map(({ gameCode }) => gameCode);
}

export const favouriteHandlers = {
  favourites: (_input, context) => favouriteCodes(context),

  async addFavourite({ nodeId }, context) {
    const { db, tenant, nowMs } = context;
    const { gameCode } = await offeredGame(context, nodeId);
    const marked = await favouriteCodes(context);
    if (marked.includes(gameCode)) return marked;
    if (marked.length >= MAX_FAVOURITES) throw new Refusal(409, 'too_many_favourites', { 0: MAX_FAVOURITES });
    await db
      .insert(favourites)
      .values({ tenantId: tenant.id, memberId: callerId(context), gameCode, createdAtMs: nowMs })
      .onConflictDoNothing();
    return [gameCode, ...marked];
  },

  async removeFavourite({ nodeId }, context) {
    await context.db.delete(favourites).where(and(ofCaller(context), eq(favourites.gameCode, nodeId)));
    return favouriteCodes(context);
  },
} satisfies Partial<Handlers>;
