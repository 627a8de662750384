import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const launch = await launchOptions();

/** Art takes a third of a browser's time, so only tests with this tag load it. Others ask for each picture's address. */
const WITH_PICTURES = /@pictures/;

/** This replaces Playwright's own `--blink-settings`, so it repeats them: they say that there is a mouse. */
const NO_PICTURES =
  '--blink-settings=imagesEnabled=false,primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4';

/** Fewer processes pass fewer messages. Pages still have their own. */
const FEWER_PROCESSES = ['--in-process-gpu', '--enable-features=NetworkServiceInProcess2'];

const launchWith = (...args) => ({
  ...launch,
  args: [...launch.args, ...FEWER_PROCESSES, ...args],
});

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: true,
  // Two would leave two cores idle while they wait.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 45_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    // On one worker, as each that takes up a project starts a database and a server.
    { name: 'with pictures', grep: WITH_PICTURES, workers: 1, use: { launchOptions: launchWith() } },
    {
      name: 'without pictures',
      grepInvert: WITH_PICTURES,
      use: { launchOptions: launchWith(NO_PICTURES) },
    },
  ],
});
