import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unprivilegedFolder } from './postgres.js';
import { aptInstall, findOnPath } from './system-packages.js';

/** PgBouncer's program: on PATH, or Debian's package, installed if need be. Only root has its folder on PATH. */
export function ensurePgBouncer() {
  const find = () => findOnPath(['pgbouncer'], ['/usr/sbin']);
  if (!find()) aptInstall('pgbouncer');
  const path = find();
  if (!path) throw new Error('No PgBouncer was found or could be installed. Put pgbouncer on PATH.');
  return path;
}

/** Pools by transaction in front of a database from `startPostgres`, on a socket in a folder of its own. */
export async function startPgBouncer(databaseUrl, settings = {}) {
  const program = ensurePgBouncer();
  const { folder, user } = unprivilegedFolder('marquee-pgbouncer-');
  const url = new URL(databaseUrl);
  const all = {
    pool_mode: 'transaction',
    // So that a client's next transaction seldom gets the same connection, as on a busy day.
    server_round_robin: 1,
    auth_type: 'any',
    unix_socket_dir: folder,
    listen_port: 5432,
    ...settings,
  };
  const lines = [
    '[databases]',
    `* = host=${url.searchParams.get('host')} user=${url.username}`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), lines.join('\n'), { mode: 0o644 });
  const child = spawn(program, ['pgbouncer.ini'], {
    ...user,
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let log = '';
  await new Promise((started, failed) => {
    child.stderr.on('data', (text) => (log += text).includes('process up') && started());
    exited.then(() => failed(new Error(`PgBouncer stopped:\n${log}`)), failed);
  });
  url.search = `host=${folder}`;
  return {
    url: url.href,
    async stop() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
