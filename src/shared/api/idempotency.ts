/** How long the server remembers a key, and so how long a browser has to. */
export const KEY_LIFE_MS = 30 * 86_400_000;

/** A reply has this header if it is the record of an earlier request with the same key. */
export const REPLAYED_HEADER = 'idempotent-replayed';
