import { DrizzleQueryError } from 'drizzle-orm';
import { loggable } from '../loggable';

/** The database has stopped answering, with its connections open. */
export class DatabaseSilent extends Error {
  constructor() {
    super('The database did not answer in time');
  }
}

/** The database answers, but the connections that a call may use were all taken for as long as it could wait. */
export class PoolFull extends Error {
  constructor() {
    super('No connection to the database came free in time');
  }
}

/** Classes 08 and 57P of SQLSTATE, the system's codes, and what `pg` says when it has neither. */
const OUTAGE_CODE = /^(08|57P0|E(CONNREFUSED|CONNRESET|PIPE|NOENT|TIMEDOUT|HOSTUNREACH|NOTFOUND|AI_AGAIN))/;
const OUTAGE_MESSAGE =
  /^(Connection terminated|Client has encountered a connection error|timeout (exceeded|expired))/;

/** The limits on a lock, a statement and an idle transaction, a deadlock, and too many connections. */
const BUSY_CODES = ['55P03', '57014', '25P03', '40P01', '53300'];

interface Cause {
  code?: string;
  message?: string;
}

/** Only a query's failure has one, since a provider's connection fails with the same codes. */
function causeOf(error: unknown): Cause {
  if (error instanceof DatabaseSilent) return error;
  return (error instanceof DrizzleQueryError && error.cause) || {};
}

export function isSilence(error: unknown): boolean {
  return causeOf(error) instanceof DatabaseSilent;
}

function isLost(cause: Cause): boolean {
  return (
    cause instanceof DatabaseSilent ||
    OUTAGE_CODE.test(cause.code ?? '') ||
    OUTAGE_MESSAGE.test(cause.message ?? '')
  );
}

/** Whether a query failed because the database could not be reached, so that the same one may work later. */
export function isOutage(error: unknown): boolean {
  return isLost(causeOf(error));
}

/** Whether a query was abandoned while the database was healthy. It changed nothing, and may work in a moment. */
export function isBusy(error: unknown): boolean {
  const cause = causeOf(error);
  return cause instanceof PoolFull || BUSY_CODES.includes(cause.code ?? '');
}

/** Why a database could not be opened or used, as what its operator should look at. */
export function explainFailure(error: unknown): string {
  const cause: Cause = error instanceof DrizzleQueryError ? causeOf(error) : {};
  const { message } = loggable(error);
  // PgBouncer gives every refusal the same code, so its words are read too.
  if (cause.code?.startsWith('28') || /authentication failed|no such user/.test(message))
    return `its user name or password was refused (${message}).`;
  if (message.includes('client password must be')) return 'it asks for a password, and the address has none.';
  if (cause.code === '3D000' || message.startsWith('no such database'))
    return `the server has no database of that name (${message}). Create it, or correct the name.`;
  if (cause.code === '42501') return `its user must own the database and the tables in it (${message}).`;
  return isLost(cause)
    ? `it is not answering (${message}). Check that it is running, and the host and port.`
    : message;
}
