import { drizzle } from 'drizzle-orm/node-postgres';
import { Client, type ClientConfig, Pool } from 'pg';
import { type Database, DatabaseUnusable } from './database';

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
      client = new Client({ ...config, keepAlive: true, keepAliveInitialDelayMillis: 10_000 });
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

export function openPostgres(connectionString: string): Database {
  // The address holds a password, so no message repeats it.
  if (!/^postgres(ql)?:\/\//.test(connectionString))
    throw new DatabaseUnusable('DATABASE_URL must look like postgres://user:password@host:5432/name.');
  const config = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  const client = new Pool(config);
  // A dropped connection fails the query that is using it, and the pool replaces it. Unheard, it would end the process.
  client.on('error', ignore).on('connect', (connection) => connection.on('error', ignore));
  return {
    db: drizzle({ client, casing: 'snake_case' }),
    embedded: false,
    listen: listenOn(config),
    close: () => client.end(),
  };
}
