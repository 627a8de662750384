import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { readClientBuild } from '@/server/platform/pages/client-build';
import { addressOf, describeBrands } from './describe-brands';
import { listen } from './listen';
import { PACKAGE_ROOT } from './package-root';
import { type ServeOptions, withServeOptions } from './serve-options';

async function serve(options: ServeOptions): Promise<void> {
  // Imported here so that the other commands start without React, Fastify and the database.
  const { openServer } = await import('./open-server');
  let port = 0;
  const { app, registry, opsUrl } = await openServer(
    options,
    readClientBuild(join(PACKAGE_ROOT, 'dist')),
    (tenant) => {
      if (port) console.log(`${tenant.id} is at revision ${tenant.revision}: ${addressOf(tenant, port)}`);
    },
  );
  // After one burst of slow requests V8 would take every request's objects for long-lived, and collecting them would then
  // cost a quarter of the rate of cached pages.
  setFlagsFromString('--no-allocation-site-pretenuring');
  port = await listen(app, options);
  if (opsUrl) console.log(`Metrics are at ${opsUrl}/metrics`);
  console.log(describeBrands(registry, port, options));
}

export const serveCommand = withServeOptions(new Command('serve'))
  .description('Serve every tenant, and follow changes to their folders.')
  .action(serve);
