import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseUnusable } from '../db/database';
import type { DatabaseSettings } from '../db/open-database';
import type { SecretKeys } from './sealer';

export interface KeySettings {
  secretKey?: string;
  previousSecretKey?: string;
}

export function newSecretKey(): string {
  return randomBytes(32).toString('hex');
}

/** Beside the embedded database's own folder, so that a backup does not hold it. */
export function keyFileIn(dataDir: string): string {
  return join(dataDir, 'secret-key');
}

/** The message never repeats the value, which may be a real key with one slip in it. */
function checked(name: string, text: string | undefined): string[] {
  const key = text?.trim().toLowerCase();
  if (key && !/^[\da-f]{64}$/.test(key))
    throw new DatabaseUnusable(`${name} must be 64 hex digits, as "openssl rand -hex 32" prints.`);
  return key ? [key] : [];
}

/** The embedded database has a key of its own, which counts as a previous one once SECRET_KEY is set. */
export function readSecretKeys(settings: DatabaseSettings & KeySettings): SecretKeys {
  const given = checked('SECRET_KEY', settings.secretKey);
  const previous = checked('PREVIOUS_SECRET_KEY', settings.previousSecretKey);
  if (!settings.databaseUrl?.trim()) {
    const file = keyFileIn(settings.dataDir);
    if (given.length === 0 && !existsSync(file))
      writeFileSync(file, `${newSecretKey()}\n`, { mode: 0o600, flush: true });
    if (existsSync(file)) given.push(...checked(file, readFileSync(file, 'utf8')));
  }
  const [current, ...others] = given;
  if (current) return [current, ...others, ...previous];
  throw new DatabaseUnusable(
    'SECRET_KEY is not set. It seals the secrets in the database. Make one with "openssl rand -hex 32", give the same one to every node, and keep a copy apart from your backups.',
  );
}
