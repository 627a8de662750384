import { expect, test as base } from '@playwright/test';
import { startPostgres } from '../../scripts/postgres.js';
import { serveSamples } from '../../scripts/serve-samples.js';
import { writeTenant } from './folders';
import { serveStorybook } from './storybook';

/** Writes a brand's folder under a running server, and resolves to its address once that revision is served. */
export async function addBrandTo(server, id, files) {
  const before = server.log().length;
  writeTenant(server.directory, id, files);
  await expect.poll(() => server.log().slice(before), { intervals: [100] }).toContain(`${id} is at revision`);
  return server.url(id);
}

export const test = base.extend({
  postgres: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const postgres = startPostgres();
      await provide(postgres);
      postgres.stop();
    },
    { scope: 'worker' },
  ],

  server: [
    async ({ postgres }, provide) => {
      const server = await serveSamples(['--trusted-proxies', '127.0.0.1'], { databaseUrl: postgres.url });
      await provide(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  storybookUrl: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, provide) => {
      const { url, stop } = await serveStorybook();
      await provide(url);
      await stop();
    },
    { scope: 'worker' },
  ],

  context: async ({ context }, provide) => {
    // Tells Storybook that its highlighter runs already. It would read every element's style after each change.
    await context.addInitScript(() => (window.__STORYBOOK_HIGHLIGHT_INITIALIZED = true));
    await provide(context);
  },

  addBrand: ({ server }, provide) => provide((id, files) => addBrandTo(server, id, files)),

  /** Any console error fails the test, unless the test adds a pattern for it to this list. */
  expectedErrors: [
    async ({ context }, provide) => {
      const [expected, seen] = [[], []];
      context.on(
        'console',
        (message) => message.type() === 'error' && seen.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (error) => seen.push(String(error.error())));
      await provide(expected);
      expect(seen.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a page and waits until it is interactive. */
export async function visit(page, url) {
  const response = await page.goto(url);
  await hydrated(page);
  return response;
}

export async function hydrated(page) {
  await page.waitForSelector('html[data-ready]', { state: 'attached' });
}

export async function expectNoSidewaysScroll(page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBe(0);
}

/** For a browser that loads no pictures. A document asks for each address once. */
export function missingPictures(page) {
  return page.evaluate(async () => {
    const checked = (window.checkedPictures ??= new Map());
    for (const { src } of document.images) {
      if (!checked.has(src)) checked.set(src, fetch(src, { method: 'HEAD' }));
    }
    return (await Promise.all(checked.values())).filter(({ ok }) => !ok).map(({ url }) => url);
  });
}
