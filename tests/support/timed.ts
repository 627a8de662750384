import { expect } from '@playwright/test';
import { plainBrand, serveSamples } from '../../scripts/serve-samples.js';
import { test as base } from './browser';

/** `timed` is a server of the test's own, with the brand `timed`, whose clock can be moved on. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  timed: async ({}, provide) => {
    const nodeArgs = ['--import', new URL('./movable-clock.js', import.meta.url).href];
    const server = await serveSamples([], { nodeArgs, moreBrands: { timed: plainBrand('timed') } });
    let minutes = 0;
    async function passFiveMinutes() {
      server.signal('SIGUSR2');
      minutes += 5;
      await expect.poll(server.log).toContain(`The clock is ${minutes} minutes ahead`);
    }
    await provide({ ...server, passFiveMinutes });
    await server.stop();
  },
});
