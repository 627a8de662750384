import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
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

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (option) => Number(execFileSync('id', [option, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway cluster. It listens only on a socket in its own folder, so it needs no free port. */
export function startPostgres({ fsync = false } = {}) {
  const [programs, user] = [ensurePostgres(), unprivileged()];
  const folder = mkdtempSync(join(tmpdir(), 'marquee-pg-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], { ...user, cwd: folder });
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  run('pg_ctl', 'start', '--wait', '--log=log', '-o', `-c listen_addresses= -c fsync=${fsync} -k ${folder}`);
  return {
    url: `postgres://postgres@localhost/postgres?host=${folder}`,
    stop() {
      run('pg_ctl', 'stop', '--mode=immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
