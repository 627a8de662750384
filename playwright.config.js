import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const launch = await launchOptions();

/** Art takes a quarter of a browser's time. These walk pages whose pictures the story test asks for one by one. */
const WITHOUT_PICTURES =
  '{account-journeys,flag-pairs,safer-play,storybook,storybook-panel,support-code}.test.ts';

/** No page lives long enough to repay the optimising compiler. */
const launchWith = (...args) => ({ ...launch, args: [...launch.args, '--js-flags=--no-maglev', ...args] });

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
    {
      name: 'without pictures',
      testMatch: WITHOUT_PICTURES,
      use: { launchOptions: launchWith('--blink-settings=imagesEnabled=false') },
    },
    { name: 'with pictures', testIgnore: WITHOUT_PICTURES, use: { launchOptions: launchWith() } },
  ],
});
