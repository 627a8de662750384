import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { digest } from '../tokens';

/** Each is 64 hex digits. The first seals, and any of them opens. */
export type SecretKeys = readonly [current: string, ...previous: string[]];

const [IV_BYTES, TAG_BYTES] = [12, 16];

/** Names a key without giving it away. */
function prefixOf(key: string): string {
  return `sealed:${digest('key id', key).slice(0, 8)}:`;
}

/** Encrypts what must not be readable in a copy of the database, with AES-256-GCM. */
export class Sealer {
  /** The prefix of the values that each key has sealed. The current key's comes first. */
  readonly prefixes: readonly string[];
  readonly #keys: SecretKeys;

  constructor(keys: SecretKeys) {
    this.#keys = keys;
    this.prefixes = keys.map(prefixOf);
  }

  seal(text: string): string {
    const [[key], iv] = [this.#keys, randomBytes(IV_BYTES)];
    const cipher = createCipheriv('aes-256-gcm', Buffer.from(key, 'hex'), iv);
    const content = [iv, cipher.update(text), cipher.final(), cipher.getAuthTag()];
    return prefixOf(key) + Buffer.concat(content).toString('base64url');
  }

  unseal(sealed: string): string {
    const key = this.#keys.find((each) => sealed.startsWith(prefixOf(each)));
    if (!key) throw new Error('A stored secret is sealed under a SECRET_KEY that this node does not have');
    const content = Buffer.from(sealed.slice(prefixOf(key).length), 'base64url');
    const decipher = createDecipheriv('aes-256-gcm', Buffer.from(key, 'hex'), content.subarray(0, IV_BYTES));
    decipher.setAuthTag(content.subarray(-TAG_BYTES));
    return Buffer.concat([
      decipher.update(content.subarray(IV_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  }
}
