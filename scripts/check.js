import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksFor } from './changed-checks.js';
import { ensureBuilt, ROOT } from './prepare.js';
import { check, report } from './run-checks.js';

function git(...args) {
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).split('\0').filter(Boolean);
}

const [since = 'HEAD'] = process.argv.slice(2);
const files = [
  ...git('diff', '-z', '--name-only', '--merge-base', since, '--'),
  ...git('ls-files', '-z', '--others', '--exclude-standard'),
];
if (files.length === 0) {
  console.log(
    `Nothing has changed since ${since}. To check commits, name an earlier one: npm run check -- HEAD~3`,
  );
  process.exit();
}

// A file that is gone leaves only the types to check.
const present = files.filter((file) => existsSync(join(ROOT, file)));
const { statics, tests } = checksFor(present);
ensureBuilt();
const opensStories = (file) =>
  file.startsWith('tests/e2e/') && readFileSync(join(ROOT, file), 'utf8').includes('storybookUrl');
if (present.some(opensStories))
  tests.unshift(['Storybook build', ['npm', 'run', '--silent', 'build-storybook']]);

async function runEach(checks, options) {
  for (const [name, command] of checks) await check(name, command, options);
}
await Promise.all([runEach(statics, { inBackground: true }), runEach(tests)]);
report();
