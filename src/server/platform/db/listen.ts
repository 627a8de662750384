import { setTimeout as pause } from 'node:timers/promises';
import { DrizzleQueryError } from 'drizzle-orm';
import { Client, type ClientConfig } from 'pg';
import { type Connections, ignore } from './connection';
import type { Database } from './database';

const RECONNECT_MS = 1000;

const POLL_MS = 250;

/** A reader that was away for this long may have missed notices that have since been deleted. */
const AWAY_MS = 60_000;

/** On a connection of its own, outside the pool, which it makes again whenever it is lost. */
export function listenOn(config: ClientConfig): Database['listen'] {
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
 * What has committed since the snapshot of the last reading. Going by position would miss a notice whose transaction
 * commits after a later one's. The upper bound leaves out rows that were restored from another cluster.
 */
const NEW_NOTICES = `select pg_current_snapshot()::text as snapshot, array(
  select message from notices
  where transaction_id >= pg_snapshot_xmin($2::pg_snapshot) and transaction_id < pg_snapshot_xmax(pg_current_snapshot())
    and not pg_visible_in_snapshot(transaction_id, $2::pg_snapshot) and channel = $1
  order by position) as messages`;

interface Reading {
  snapshot: string;
  messages: string[];
}

/** For behind a pooler, which takes `listen` and then passes nothing on. It reads the copy that each notice leaves. */
export function pollOn(connections: Connections): Database['listen'] {
  return async (channel, onMessage, onResumed, onError) => {
    let snapshot: string | null = null;
    let readAtMs = Date.now();
    const read = async (): Promise<void> => {
      const { rows } = await connections.query({ text: NEW_NOTICES }, [channel, snapshot]);
      const [reading] = rows as [Reading];
      if (Date.now() - readAtMs > AWAY_MS) onResumed();
      [snapshot, readAtMs] = [reading.snapshot, Date.now()];
      for (const message of reading.messages) onMessage(message);
    };
    await read();
    let isStopped = false;
    const polling = (async () => {
      for (let restMs = POLL_MS; !isStopped; await pause(restMs)) {
        restMs = await read().then(
          () => POLL_MS,
          (error: Error) => {
            onError(new DrizzleQueryError(NEW_NOTICES, [], error));
            // The database that comes back may be a replica, to which the last snapshot means nothing.
            [snapshot, readAtMs] = [null, -Infinity];
            return RECONNECT_MS;
          },
        );
      }
    })();
    return () => ((isStopped = true), polling);
  };
}
