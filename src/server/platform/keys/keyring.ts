import { createHmac } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { PgTransaction } from 'drizzle-orm/pg-core';
import type { Database, Db } from '../db/database';
import { serverKeys } from '../db/tables';
import { digest } from '../tokens';
import { Sealer, type SecretKeys } from './sealer';
import { newSecretKey } from './secret-keys';

/** The server key that hashes are made with. It never changes, since a hash cannot be made again. */
export const HASH_KEY = 'hashes';

export interface KeyedDatabase extends Database {
  keys: Keyring;
}

/** What a server can do with the secrets of its database. */
export class Keyring extends Sealer {
  readonly #serverKeys = new Map<string, string>();
  #hashKey = '';

  static async open(db: Db, secretKeys: SecretKeys): Promise<Keyring> {
    const keys = new Keyring(secretKeys);
    keys.#hashKey = await keys.serverKey(db, HASH_KEY, newSecretKey);
    return keys;
  }

  /** As `digest`, for a value that could be guessed, such as a phone number or a six-digit code. */
  hash(...parts: string[]): string {
    return this.hashDigest(digest(...parts));
  }

  /** Turns what `digest` gave into what `hash` gives for the same parts. */
  hashDigest(digested: string): string {
    return createHmac('sha256', this.#hashKey).update(digested).digest('base64url');
  }

  /** A secret that the first node to need it makes, and that every node then shares. */
  async serverKey(db: Db, name: string, make: () => string | Promise<string>): Promise<string> {
    const known = this.#serverKeys.get(name);
    if (known !== undefined) return known;
    const [stored] = await db.select().from(serverKeys).where(eq(serverKeys.name, name));
    if (!stored) {
      const secret = this.seal(await make());
      await db.insert(serverKeys).values({ name, secret }).onConflictDoNothing();
      return this.serverKey(db, name, make);
    }
    const secret = this.unseal(stored.secret);
    // A transaction may have made it, and may yet be undone.
    if (!(db instanceof PgTransaction)) this.#serverKeys.set(name, secret);
    return secret;
  }
}
