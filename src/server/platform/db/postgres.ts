import { DrizzleQueryError } from 'drizzle-orm';
import { type NodePgClient, NodePgDatabase, NodePgSession } from 'drizzle-orm/node-postgres';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { QueryConfig, QueryResult } from 'pg';
import { type Connections, isBehindPooler, openConnections } from './connection';
import { WaitBudget, ConnectionLimiter, type WithConnection, QUOTA_SIZES } from './connection-limiter';
import { respondsInTime, type Database, type Db, type Scope } from './database';
import { listenOn, pollOn } from './listen';
import { checkPostgresUrl } from './postgres-url';
import { Quotas } from './quotas';
import { BACKGROUND_LIMITS, CALL_LIMITS, LONG_CALL_LIMITS, type TimeLimits } from './time-limits';

const BACKGROUND_CONNECTIONS = 4;

const CONNECT_TIMEOUT_MS = 7000;

const dialect = new PgDialect({ casing: 'snake_case' });

type Send = (query: QueryConfig, values: unknown[]) => Promise<QueryResult>;

/** Drizzle asks nothing of a client but `query`. The dialect is shared, since it remembers the columns' names. */
function drizzleOn(send: Send): Db {
  const client = {
    query: (query: string | QueryConfig, values = []) =>
      send(typeof query === 'string' ? { text: query } : query, values),
  };
  const session = new NodePgSession(client as unknown as NodePgClient, dialect, undefined);
  return Object.assign(new NodePgDatabase(dialect, session, undefined), { $client: client });
}

/**
 * Drizzle's own transaction keeps a connection for ever if `begin` fails on it. Each restart of PostgreSQL would cost
 * the pool some, until it had none.
 */
function dbOn(connections: Connections, limits: TimeLimits, inTurn: WithConnection): Db {
  const transaction: Db['transaction'] = async (work, config) => {
    let hasConnected = false;
    try {
      return await inTurn(true, async () => {
        const connection = await connections.connect();
        hasConnected = true;
        return drizzleOn((query, values) => connection.inTransaction(query, values, limits))
          .transaction(work, config)
          .finally(() => connection.release());
      });
    } catch (error) {
      throw hasConnected ? error : new DrizzleQueryError('begin', [], error as Error);
    }
  };
  const alone: Send = (query, values) =>
    inTurn(!/^\s*select\b/.test(query.text), () => connections.query(query, values, limits));
  return Object.assign(drizzleOn(alone), { transaction });
}

function callsOn(
  connections: Connections,
  turns: ConnectionLimiter,
  scope: Scope = {},
  ofCall?: WaitBudget,
): (more: Scope) => Db {
  return (more) => {
    const [within, allowance] = more.tenantId ? [more, new WaitBudget()] : [{ ...scope, ...more }, ofCall];
    const db = dbOn(connections, within.isLong ? LONG_CALL_LIMITS : CALL_LIMITS, turns.of(within, allowance));
    return Object.assign(db, { scoped: callsOn(connections, turns, within, allowance) });
  };
}

/** `pg` has one time-out for both connecting and waiting for a free connection, but background work waits for as long as it takes. */
function backgroundOn(connections: Connections): Db {
  const shares = new Quotas(BACKGROUND_CONNECTIONS);
  return dbOn(connections, BACKGROUND_LIMITS, async (_mayLock, work) => {
    await shares.acquire([], Infinity);
    return work().finally(() => shares.release([]));
  });
}

/** Calls, background work, the health check and notices each have their own connections, so none can starve another. */
export function openPostgres(connectionString: string): Database {
  checkPostgresUrl(connectionString);
  const config = {
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pools = {
    background: openConnections(config, BACKGROUND_CONNECTIONS, BACKGROUND_LIMITS),
    calls: openConnections(config, QUOTA_SIZES.all, CALL_LIMITS),
    health: openConnections(config, 1, CALL_LIMITS),
    notices: openConnections(config, 1, CALL_LIMITS),
  };
  let asking: Promise<boolean> | undefined;
  const isReachable = (): Promise<boolean> =>
    (asking ??= respondsInTime(drizzleOn((query) => pools.health.query(query))).finally(
      () => (asking = undefined),
    ));
  const isPooled = (): Promise<boolean> => isBehindPooler(pools.background);
  return {
    db: Object.assign(backgroundOn(pools.background), {
      scoped: callsOn(pools.calls, new ConnectionLimiter(isReachable)),
    }),
    embedded: false,
    isReachable,
    isPooled,
    listen: async (...listener) =>
      ((await isPooled()) ? pollOn(pools.notices) : listenOn(config))(...listener),
    close: async () => void (await Promise.all(Object.values(pools).map((pool) => pool.close()))),
  };
}
