import { expect } from '@playwright/test';
import { plainBrand, serveSamples } from '../../scripts/serve-samples.js';
import { test as base } from './browser';

/** `timed` is a server of the test's own, with the brand `timed`, whose clock can be moved on. */
export const test = base.extend({
  timed: async ({ context, postgres }, provide, { testId }) => {
    const nodeArgs = ['--import', new URL('./movable-clock.js', import.meta.url).href];
    const server = await serveSamples([], {
      nodeArgs,
      databaseUrl: postgres.newDatabase(testId),
      moreBrands: { timed: plainBrand('timed') },
    });
    let minutes = 0;
    async function passFiveMinutes() {
      server.signal('SIGUSR2');
      minutes += 5;
      await expect.poll(server.log).toContain(`The clock is ${minutes} minutes ahead`);
    }
    await provide({ ...server, passFiveMinutes });
    // First, or a page that is still loading would report the server's going as an error.
    await Promise.all(context.pages().map((page) => page.close()));
    await server.stop();
  },
});
