import { and, isNull, like, lte, notInArray } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { CallContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { bearerToken, callContextOf } from '@/server/platform/http/api-routes';
import type { ServerFeature } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { cleanupJob } from '@/server/platform/jobs';
import { digest } from '@/server/platform/tokens';
import { sandboxKey } from '@/server/providers/aggregator/keys';
import { OPERATOR_API, SANDBOX_VENDOR_PATH } from '@/server/providers/aggregator/protocol';
import { answerSigned } from '@/server/providers/aggregator/signed-routes';
import type { ChatRequest } from '@/server/providers/feed/contract';
import { SANDBOX_FEED_PATH, sandboxFeedToken } from '@/server/providers/feed/sandbox';
import { SANDBOX_FEEDS, sandboxChat } from './feed';
import { DEMO_PLAYER, OPERATOR_CALLS, operatorHandlers } from './operator-api';
import { finishRounds } from './rounds';
import { tableHandlers } from './table';
import { vendorRounds, vendorSessions, vendorWallets } from './tables';

/** A demo's rounds and money go with its session. */
async function sweepSessions(db: Db, nowMs: number): Promise<void> {
  await db.delete(vendorSessions).where(lte(vendorSessions.expiresAtMs, nowMs));
  const playing = db
    .select({ player: vendorSessions.player })
    .from(vendorSessions)
    .where(isNull(vendorSessions.token));
  for (const table of [vendorRounds, vendorWallets])
    await db
      .delete(table)
      .where(and(like(table.player, `${DEMO_PLAYER}%`), notInArray(table.player, playing)));
}

/** Stands where an aggregator would. It reaches the wallet only through the signed protocol. */
export const sandboxGamesFeature: ServerFeature = {
  handlers: tableHandlers,
  routes(app, { db, clock }) {
    const contextOf = (request: FastifyRequest, reply: FastifyReply): CallContext => {
      if (!request.visit.tenant.settings.hasSandboxGames) throw new Refusal(404, 'not_found');
      return callContextOf(request, reply, db, clock);
    };
    answerSigned(app, {
      prefix: SANDBOX_VENDOR_PATH + OPERATOR_API,
      schemas: OPERATOR_CALLS,
      handlers: operatorHandlers,
      contextOf,
      keyOf: (context) => sandboxKey(context, 'operator'),
    });
    const feedContextOf = async (request: FastifyRequest, reply: FastifyReply): Promise<CallContext> => {
      const context = contextOf(request, reply);
      if (digest(bearerToken(request) ?? '') !== digest(await sandboxFeedToken(context)))
        throw new Refusal(404, 'not_found');
      return context;
    };
    for (const [name, read] of Object.entries(SANDBOX_FEEDS))
      app.get(`${SANDBOX_FEED_PATH}/${name}`, async (request, reply) =>
        read(await feedContextOf(request, reply)),
      );
    app.post<{ Body: ChatRequest }>(`${SANDBOX_FEED_PATH}/chat`, async (request, reply) => {
      await feedContextOf(request, reply);
      return sandboxChat(request.body);
    });
  },
  jobs: [finishRounds, cleanupJob(sweepSessions)],
};
