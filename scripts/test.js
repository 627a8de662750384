import { ensureChromium } from './chromium.js';
import { ensureInstalled } from './prepare.js';
import { check, report, STATIC_CHECKS } from './run-checks.js';

async function runStaticChecks() {
  for (const [name, command] of Object.entries(STATIC_CHECKS))
    await check(name, command, { inBackground: true });
}

async function runVitest() {
  await check('Build', ['node', 'scripts/build.js', '--if-stale']);
  await check('Unit and server tests', ['npx', 'vitest', 'run']);
}

async function runTests() {
  await Promise.all([
    check('Storybook build', ['npm', 'run', '--silent', 'build-storybook'], { inBackground: true }),
    runVitest(),
  ]);
  await check('Browser tests', ['npx', 'playwright', 'test']);
}

ensureInstalled();
process.env.CHROMIUM_PATH = await ensureChromium();

await Promise.all([runStaticChecks(), runTests()]);
report();
