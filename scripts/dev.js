import { createServer as createHttpServer } from 'node:http';
import { ensureInstalled, ROOT } from './prepare.js';

ensureInstalled();
const { createServer: createVite } = await import('vite');

const http = createHttpServer();
const vite = await createVite({
  root: ROOT,
  appType: 'custom',
  server: { middlewareMode: true, hmr: { server: http } },
});
const build = {
  assetFolders: [],
  player: { entryUrl: '/scripts/dev-entry.js', preloadUrls: () => [] },
  staff: { entryUrl: '/scripts/dev-staff-entry.js', preloadUrls: () => [] },
};

/** The real server, from source, with the same flags and settings as `marquee serve --sandbox`. */
async function open() {
  const { serveCommand } = await vite.ssrLoadModule('/src/cli/serve.ts');
  const { describeBrands } = await vite.ssrLoadModule('/src/cli/describe-brands.ts');
  const { openServer } = await vite.ssrLoadModule('/src/cli/open-server.ts');
  const options = serveCommand
    .action(() => undefined)
    .parse(['--sandbox', ...process.argv.slice(2)], { from: 'user' })
    .opts();
  const { app, registry } = await openServer(options, build);
  await app.ready();
  return { app, options, brands: (port) => describeBrands(registry, port, options) };
}

let current = open();
const { options, brands } = await current;

// Vite updates the browser by itself. The server is opened afresh, which also empties its page cache.
vite.watcher.on('change', (path) => {
  if (!/[/\\](src|themes|jurisdictions)[/\\]/.test(path)) return;
  current = current.then(({ app }) => app.close(), console.error).then(open);
  current.catch(console.error);
});

http.on('request', (request, response) =>
  vite.middlewares(request, response, () =>
    current.then(
      ({ app }) => app.routing(request, response),
      (error) => response.writeHead(500, { 'content-type': 'text/plain' }).end(error.stack),
    ),
  ),
);
http.listen(options.port, options.host, () => console.log(brands(http.address().port)));
