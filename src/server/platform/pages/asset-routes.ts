import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** The build's scripts, styles and fonts. Their names hold their hashes, so they never change. */
export async function registerAssets(app: FastifyInstance, folders: string[]): Promise<void> {
  // The plugin's own route lists the whole folder at each request, to check a name's case. All of it is public.
  await app.register(fastifyStatic, {
    serve: false,
    root: folders,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
  });
  app.get<{ Params: { '*': string } }>('/assets/*', (request, reply) =>
    reply.sendFile(`/${request.params['*']}`),
  );
}
