import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureChromium } from './chromium.js';
import { attempt, ensureBuilt, ROOT } from './prepare.js';

/** Since the run began, so that the log shows where its time goes. */
const clock = () => new Date(process.uptime() * 1000).toISOString().slice(11, 19);

ensureBuilt();
process.env.CHROMIUM_PATH = await ensureChromium();

/** Each uses about one core, so they run side by side and print when they end. */
const SIDE_BY_SIDE = {
  Format: ['npx', 'prettier', '--check', '--log-level', 'warn', '.'],
  Lint: ['npx', 'eslint', '--max-warnings', '0'],
  Types: ['npx', 'tsc'],
  'Import rules': ['npx', 'depcruise', 'src'],
  'Dead code': ['npx', 'knip', '--no-progress'],
  'Storybook build': ['npm', 'run', '--silent', 'build-storybook'],
};

const IN_TURN = {
  'Unit and server tests': ['npx', 'vitest', 'run'],
  'Browser tests': ['npx', 'playwright', 'test'],
};

// Every check runs, so that one run shows all that is wrong.
const failed = [];
await Promise.all(
  Object.entries(SIDE_BY_SIDE).map(async ([name, [command, ...args]]) => {
    const child = spawn(command, args, { cwd: ROOT, shell: process.platform === 'win32' });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    const [code] = await once(child, 'close');
    console.log(`\n── ${clock()} ${name}: ${code === 0 ? 'passed' : `failed\n${output}`}`);
    if (code !== 0) failed.push(name);
  }),
);
for (const [name, [command, ...args]] of Object.entries(IN_TURN)) {
  console.log(`\n── ${clock()} ${name}`);
  if (!attempt(command, args)) failed.push(name);
}
console.log(`\n── ${clock()} ${failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'Every check passed.'}`);
process.exitCode = failed.length > 0 ? 1 : 0;
