import { execFileSync } from 'node:child_process';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { aptInstall, findOnPath } from './system-packages.js';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs: on PATH, or Debian's package, installed if need be. */
export function ensurePostgres() {
  const find = () => {
    const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
    return findOnPath(
      ['initdb'],
      versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
    );
  };
  if (!find()) aptInstall('postgresql');
  const path = find();
  if (!path) throw new Error('No PostgreSQL was found or could be installed. Put its initdb on PATH.');
  return dirname(realpathSync(path));
}

/** A new folder, and the user who owns it. PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedFolder(prefix) {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  if (process.getuid?.() !== 0) return { folder, user: {} };
  const [uid, gid] = ['-u', '-g'].map((option) => Number(execFileSync('id', [option, 'nobody'])));
  chownSync(folder, uid, gid);
  return { folder, user: { uid, gid } };
}

/** A throwaway cluster. It listens only on a socket in its own folder, so it needs no free port. */
export function startPostgres({ fsync = false } = {}) {
  const programs = ensurePostgres();
  const { folder, user } = unprivilegedFolder('marquee-pg-');
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], { ...user, cwd: folder });
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  const settings = `-c listen_addresses= -c fsync=${fsync} -k ${folder}`;
  const start = () => run('pg_ctl', 'start', '--wait', '--log=log', '-o', settings);
  const crash = () => run('pg_ctl', 'stop', '--mode=immediate');
  start();
  return {
    start,
    /** Of the process that takes new connections. */
    pid: () => parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8')),
    /** Has one role give its password. The others are trusted. */
    askPasswordOf(role) {
      writeFileSync(
        join(folder, 'data/pg_hba.conf'),
        `local all ${role} scram-sha-256\nlocal all all trust\n`,
      );
      run('pg_ctl', 'reload');
    },
    /** Stops it without a checkpoint, so that the next start has to recover. */
    crash,
    /** The address of a new, empty database. */
    newDatabase(name) {
      execFileSync(join(programs, 'createdb'), ['--host', folder, '--username=postgres', name]);
      return `postgres://postgres@localhost/${name}?host=${folder}`;
    },
    url: `postgres://postgres@localhost/postgres?host=${folder}`,
    stop() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
