import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { DatabaseUnusable } from './database';
import { checkPostgresUrl } from './postgres-url';

/** Runs one of PostgreSQL's own programs on a database. The password goes in its environment, where `ps` cannot see it. */
export async function runPostgresTool(
  program: 'pg_dump' | 'pg_restore',
  databaseUrl: string,
  args: readonly string[],
): Promise<void> {
  checkPostgresUrl(databaseUrl);
  const [, user = '', password, rest = ''] = /^(\w+:\/\/[^:@/]*):([^/]*)(@.*)$/.exec(databaseUrl) ?? [];
  const env = { ...process.env, ...(password && { PGPASSWORD: decodeURIComponent(password) }) };
  const address = password ? user + rest : databaseUrl;
  const child = spawn(program, ['--no-password', `--dbname=${address}`, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'close').catch(() => {
    throw new DatabaseUnusable(`${program} was not found. Install PostgreSQL's client programs.`);
  });
  const [complaint] = await Promise.all([text(child.stderr), ended]);
  if (child.exitCode !== 0) throw new DatabaseUnusable(complaint.trim() || `${program} was stopped.`);
}
