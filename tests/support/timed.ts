import { expect } from '@playwright/test';
import { plainBrand, serveSamples } from '../../scripts/serve-samples.js';
import { test as base } from './browser';

export async function serveWithMovableClock(databaseUrl, moreBrands) {
  const nodeArgs = ['--import', new URL('./movable-clock.js', import.meta.url).href];
  const server = await serveSamples(['--trusted-proxies', '127.0.0.1'], {
    nodeArgs,
    databaseUrl,
    moreBrands,
  });
  let minutes = 0;
  async function passFiveMinutes() {
    server.signal('SIGUSR2');
    minutes += 5;
    await expect.poll(server.log).toContain(`The clock is ${minutes} minutes ahead`);
  }
  return { ...server, passFiveMinutes };
}

/** `timed` is a server of the test's own, with the brand `timed`, whose clock can be moved on. */
export const test = base.extend({
  timed: async ({ context, postgres }, provide, { testId }) => {
    const server = await serveWithMovableClock(postgres.newDatabase(testId), { timed: plainBrand('timed') });
    await provide(server);
    // First, or a page that is still loading would report the server's going as an error.
    await Promise.all(context.pages().map((page) => page.close()));
    await server.stop();
  },
});
