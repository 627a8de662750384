import { join } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import { fastify } from 'fastify';
import { test as base } from './browser';

export const BUILD = join(import.meta.dirname, '../../storybook-static');

export const test = base.extend({
  /** Under a base path, where a picture with an absolute address would not be found. */
  storybookUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const app = fastify({ forceCloseConnections: true });
      await app.register(fastifyStatic, { root: BUILD, prefix: '/storybook/' });
      app.get('/favicon.ico', (_request, reply) => reply.status(204).send());
      await provide(`${await app.listen({ host: '127.0.0.1', port: 0 })}/storybook/`);
      await app.close();
    },
    { scope: 'worker' },
  ],
});

/** Storybook's own page, as QA use it. */
export function workbench(page) {
  return {
    site: page.frameLocator('#storybook-preview-iframe'),
    flag: (id) =>
      page.getByRole('region', { name: 'Flags' }).getByRole('checkbox', { name: new RegExp(`^${id} `) }),
    reasons: page.getByRole('region', { name: 'Reasons' }),
    async choose(menu, option) {
      await page.getByRole('button', { name: menu }).click();
      await page.getByRole('option', { name: option }).click();
    },
    async paste(code) {
      await page.getByRole('textbox', { name: 'Support code' }).fill(code);
      await page.getByRole('button', { name: 'Show', exact: true }).click();
    },
  };
}
