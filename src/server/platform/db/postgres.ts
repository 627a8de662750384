import { DrizzleQueryError } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { Client, type ClientConfig, Pool, type PoolClient } from 'pg';
import type { Database, Db } from './database';
import { checkPostgresUrl } from './postgres-url';

const CONNECT_TIMEOUT_MS = 10_000;

const RECONNECT_MS = 1000;

const ignore = (): void => undefined;

/** On a connection of its own, outside the pool, which it makes again whenever it is lost. */
function listenOn(config: ClientConfig): Database['listen'] {
  return async (channel, onMessage, onResumed) => {
    let client: Client | undefined;
    let timer: NodeJS.Timeout | undefined;
    let isStopped = false;
    const retry = (): void => {
      clearTimeout(timer);
      if (!isStopped) timer = setTimeout(() => void connect().then(onResumed, retry), RECONNECT_MS);
    };
    const connect = async (): Promise<void> => {
      client = new Client(config);
      client.on('error', ignore).on('notification', ({ payload = '' }) => onMessage(payload));
      await client.connect();
      await client.on('end', retry).query(`listen ${client.escapeIdentifier(channel)}`);
    };
    await connect();
    return async () => {
      isStopped = true;
      clearTimeout(timer);
      await client?.end();
    };
  };
}

/**
 * Drizzle's own keeps a connection for ever if `begin` fails on it. Each restart of PostgreSQL would cost the pool
 * some, until it had none.
 */
function transactionsOn(pool: Pool): Db['transaction'] {
  const sessions = new WeakMap<PoolClient, Db>();
  return async (work, config) => {
    const client = await pool.connect().catch((error: Error) => {
      throw new DrizzleQueryError('begin', [], error);
    });
    const session = sessions.get(client) ?? drizzle({ client, casing: 'snake_case' });
    sessions.set(client, session);
    return session.transaction(work, config).finally(() => client.release());
  };
}

export function openPostgres(connectionString: string): Database {
  checkPostgresUrl(connectionString);
  const config = {
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const client = new Pool(config);
  // A dropped connection fails the query that is using it, and the pool replaces it. Unheard, it would end the process.
  client.on('error', ignore).on('connect', (connection) => connection.on('error', ignore));
  return {
    db: Object.assign(drizzle({ client, casing: 'snake_case' }), { transaction: transactionsOn(client) }),
    embedded: false,
    listen: listenOn(config),
    close: () => client.end(),
  };
}
