import { join } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import { fastify } from 'fastify';

export const BUILD = join(import.meta.dirname, '../../storybook-static');

/** Under a base path, where a picture with an absolute address would not be found. */
export async function serveStorybook() {
  const app = fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root: BUILD, serve: false });
  app.get('/storybook/*', ({ params }, reply) => reply.sendFile(`/${params['*']}`));
  app.get('/favicon.ico', (_request, reply) => reply.status(204).send());
  return { url: `${await app.listen({ host: '127.0.0.1', port: 0 })}/storybook/`, stop: () => app.close() };
}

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
