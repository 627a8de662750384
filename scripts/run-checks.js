import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { ROOT } from './prepare.js';

/** Each reads the whole project, unless it is given files. */
export const STATIC_CHECKS = {
  // TypeScript 7 takes a quarter of the time. The tools that use its API still need 6, which has a `tsc` too.
  Types: ['node', 'node_modules/typescript-native/bin/tsc'],
  Lint: ['npx', 'eslint', '--max-warnings', '0'],
  'Lint with types': ['npx', 'oxlint', '--deny-warnings'],
  Format: ['npx', 'oxfmt', '--check'],
  'Import rules': ['npx', 'depcruise', 'src'],
  'Dead code': ['npx', 'knip', '--no-progress'],
};

/** With the time since the run began, so that the log shows where it goes. */
function say(text) {
  console.log(`\n── ${new Date(process.uptime() * 1000).toISOString().slice(11, 19)} ${text}`);
}

const failed = [];

/** One in the background takes only the processor time that the tests leave, and prints when it ends. */
export async function check(name, [command, ...args], { inBackground = false } = {}) {
  if (!inBackground) say(name);
  const child = spawn(command, args, {
    cwd: ROOT,
    shell: process.platform === 'win32',
    stdio: inBackground ? 'pipe' : 'inherit',
  });
  if (inBackground) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  say(`${name}: ${code === 0 ? 'passed' : `failed\n${output}`}`);
  if (code !== 0) failed.push(name);
}

/** Every check runs first, so that one run shows all that is wrong. */
export function report() {
  say(failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'Every check passed.');
  process.exitCode = failed.length > 0 ? 1 : 0;
}
