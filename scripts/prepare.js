// Plain JavaScript with no dependencies: it runs on a fresh clone, before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const BUILD_INPUTS = [
  'src',
  'themes',
  'jurisdictions',
  'package.json',
  'package-lock.json',
  'vite.config.ts',
];

/** Runs a command in the project, and returns whether it succeeded. */
export function attempt(command, args, options = {}) {
  return (
    spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell: process.platform === 'win32', ...options })
      .status === 0
  );
}

function readIfPresent(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

function filesUnder(input) {
  if (!statSync(join(ROOT, input)).isDirectory()) return [input];
  return readdirSync(join(ROOT, input))
    .sort()
    .filter((name) => !/\.(test|stories)\./.test(name))
    .flatMap((name) => filesUnder(`${input}/${name}`));
}

/** Prints to stderr, so that a command's `--json` stays clean even when it has to build first. */
function runOrExit(label, command, args) {
  console.error(`${label}…`);
  const env = { ...process.env, NODE_ENV: 'production', MARQUEE_BUILDING: '1' };
  if (!attempt(command, args, { stdio: ['ignore', 2, 2], env })) process.exit(1);
}

/** npm records what it installed, so an install made by hand is recognised too. */
function isInstalled() {
  const record = join(ROOT, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const [installed, wanted] = [record, join(ROOT, 'package-lock.json')].map(
    (path) => JSON.parse(readFileSync(path, 'utf8')).packages,
  );
  return Object.entries(wanted).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export function ensureInstalled() {
  if (!isInstalled())
    runOrExit('Installing', 'npm', [
      'ci',
      '--include=dev',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ]);
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

/** Two commands started together must not both install or build. A lock whose process has died is taken over. */
function exclusively(work) {
  const lock = join(ROOT, '.build.lock');
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
      const holder = Number(readIfPresent(lock));
      if (holder === 0 || holder === process.pid || (holder && !isRunning(holder)))
        rmSync(lock, { force: true });
    }
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** Builds unless the stamp in dist/ shows that it was built from these same sources. */
export function ensureBuilt({ force = false } = {}) {
  const hash = createHash('sha256');
  for (const file of BUILD_INPUTS.flatMap(filesUnder))
    hash.update(file).update(readFileSync(join(ROOT, file)));
  const [stamp, path] = [hash.digest('hex'), join(ROOT, 'dist/.stamp')];
  const isFresh = () => !force && isInstalled() && readIfPresent(path) === stamp;
  if (isFresh()) return;
  exclusively(() => {
    if (isFresh()) return;
    ensureInstalled();
    runOrExit('Building', 'npx', ['vite', 'build', '--logLevel', 'warn']);
    writeFileSync(path, stamp);
  });
}
