import { hash, verify } from '@node-rs/argon2';
import { cleanPassword } from '@/shared/forms/typed-text';
import { randomToken } from '../tokens';

/** Argon2id, the library's default, at OWASP's minimum cost. A hash records its cost, so this can be raised. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** A fortieth of the work. The sandbox's passwords are printed or scripted, and guard play money. */
const SANDBOX_COST = { memoryCost: 1024, timeCost: 1, parallelism: 1 };

let decoyHash: Promise<string> | undefined;

export function hashSecret(secret: string): Promise<string> {
  return hash(cleanPassword(secret), COST);
}

/** For the accounts that the sandbox makes, and never for a secret that a person sets. */
export function hashSandboxSecret(secret: string): Promise<string> {
  return hash(cleanPassword(secret), SANDBOX_COST);
}

/** Takes as long with no hash as with one, so that the time does not tell whether an account exists. */
export async function secretMatches(stored: string | null | undefined, typed: string): Promise<boolean> {
  return verify(stored ?? (await (decoyHash ??= hashSecret(randomToken()))), cleanPassword(typed));
}
