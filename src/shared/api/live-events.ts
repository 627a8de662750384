import type { Declared } from '../definitions/declared';

export const EVENTS_PATH = '/wps/events';

/**
 * An event says only what kind of thing has changed. The site then makes that topic's calls again. `wallet` is the
 * ledger's topic, and features declare the others.
 */
export type Topic = 'wallet' | keyof Declared<'topics'>;

/** The server writes at least this often, so a longer silence means that the connection is dead. */
export const HEARTBEAT_MS = 20_000;
