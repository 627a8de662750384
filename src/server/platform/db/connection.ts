import { Client, type ClientConfig, Pool, type PoolClient, type QueryConfig, type QueryResult } from 'pg';
import { DatabaseSilent } from './failures';
import { CALL_LIMITS, settingSql, SILENCE_MARGIN_MS, type TimeLimits } from './time-limits';

export const ignore = (): void => undefined;

/**
 * A connection from a pool, on which every statement runs under time limits.
 *
 * Behind a pooler such as PgBouncer, each transaction may run in another of PostgreSQL's sessions, which other clients
 * use too. Nothing may then be left in a session: limits are set for each transaction, and statements have no names.
 */
class Connection {
  /** The limits that the session keeps. Undefined behind a pooler. */
  private sessionLimits?: TimeLimits;
  /** Kept, so that the `rollback` which follows fails for the same reason and does not hide it. */
  private silence?: DatabaseSilent;

  constructor(private readonly client: PoolClient) {}

  get isPooled(): boolean {
    return !this.sessionLimits;
  }

  /** PostgreSQL greets a client with the id of its session's process. A pooler has no such session, and makes one up. */
  async setUp(limits: TimeLimits): Promise<void> {
    const { processID } = this.client as PoolClient & { processID: number | null };
    const text = `${settingSql(limits, 'session')} where pg_backend_pid() = ${Number(processID)}`;
    if ((await this.send({ text }, [], CALL_LIMITS)).rowCount) this.sessionLimits = limits;
  }

  /** A statement of a transaction, from its `begin` on. The limits travel with that, and cost no round trip. */
  inTransaction(query: QueryConfig, values: unknown[], limits: TimeLimits): Promise<QueryResult> {
    if (limits === this.sessionLimits || !query.text.startsWith('begin'))
      return this.send(query, values, limits);
    return this.send({ text: `${query.text}; ${settingSql(limits, 'transaction')}` }, [], limits);
  }

  /** A statement by itself. If it needs a transaction for its limits, the three parts are sent together. */
  async alone(query: QueryConfig, values: unknown[], limits: TimeLimits): Promise<QueryResult> {
    if (limits === this.sessionLimits) return this.send(query, values, limits);
    const [, result] = await Promise.all([
      this.inTransaction({ text: 'begin' }, [], limits),
      this.send(query, values, limits),
      this.send({ text: 'commit' }, [], limits),
    ]);
    return result;
  }

  /** One that is not known to be outside a transaction is closed. */
  release(isInDoubt = false): void {
    this.client.release(isInDoubt || this.client.getTransactionStatus() !== 'I');
  }

  private async send(
    query: QueryConfig,
    values: unknown[],
    { statementMs }: TimeLimits,
  ): Promise<QueryResult> {
    if (this.silence) throw this.silence;
    let isAnswered = false;
    // If it was this process that stood still, the answer is there to be read first.
    const giveUp = (): unknown =>
      setImmediate(
        () => isAnswered || this.client.connection.stream.destroy((this.silence = new DatabaseSilent())),
      );
    const timer = statementMs > 0 ? setTimeout(giveUp, statementMs + SILENCE_MARGIN_MS) : undefined;
    try {
      return await this.client.query(this.isPooled ? { ...query, name: undefined } : query, values);
    } finally {
      isAnswered = true;
      clearTimeout(timer);
    }
  }
}

export interface Connections {
  connect(): Promise<Connection>;
  /** Runs one statement, under the pool's own limits unless others are given. */
  query(query: QueryConfig, values?: unknown[], limits?: TimeLimits): Promise<QueryResult>;
  close(): Promise<void>;
}

/** `pg` leaves its socket open if it has no password to give, and a command could not end until PostgreSQL gave up. */
class ClosingClient extends Client {
  constructor(config?: ClientConfig) {
    super(config);
    this.connection.on('error', () => this.connection.stream.destroy());
  }
}

export function openConnections(config: ClientConfig, max: number, sessionLimits: TimeLimits): Connections {
  const pool = new Pool({ ...config, max, pipeline: true, Client: ClosingClient });
  // A dropped connection fails the query that is using it, and the pool replaces it. Without a listener, the error would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const known = new WeakMap<PoolClient, Connection>();

  async function connect(): Promise<Connection> {
    const client = await pool.connect();
    const connection = known.get(client) ?? new Connection(client);
    if (known.has(client)) return connection;
    await connection.setUp(sessionLimits).catch((error: unknown) => {
      connection.release(true);
      throw error;
    });
    known.set(client, connection);
    return connection;
  }

  return {
    connect,
    async query(query, values = [], limits = sessionLimits) {
      const connection = await connect();
      let result: QueryResult | undefined;
      try {
        return (result = await connection.alone(query, values, limits));
      } finally {
        connection.release(!result);
      }
    },
    close: () => pool.end(),
  };
}

export async function isBehindPooler(connections: Connections): Promise<boolean> {
  const connection = await connections.connect();
  connection.release();
  return connection.isPooled;
}
