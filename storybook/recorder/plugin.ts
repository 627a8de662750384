import { join, sep } from 'node:path';
import { lookup as mimeType } from 'mrmime';
import { createRunnableDevEnvironment, type Plugin, resolveConfig } from 'vite';
import { alias } from '../../scripts/aliases.js';
import type * as Entry from './recorder.ts';

const MODULE_ID = 'virtual:tenants';
const RESOLVED_ID = `\0${MODULE_ID}`;

/** Lets a folder copy arrive as one change. */
const QUIET_MS = 300;

/** The server's code uses `import.meta.glob`, so Vite has to load it. It also imports as it works, so the runner stays open. */
async function open(tenantsFolder: string): Promise<Entry.Recorder> {
  const recorder = {
    consumer: 'server',
    dev: { moduleRunnerTransform: true },
    resolve: { external: true },
  } as const;
  const config = await resolveConfig(
    { configFile: false, resolve: { alias }, environments: { recorder } },
    'serve',
  );
  const vite = createRunnableDevEnvironment('recorder', config, {
    hot: false,
    runnerOptions: { hmr: false },
  });
  await vite.init();
  try {
    const { openRecorder } = await vite.runner.import<typeof Entry>(join(import.meta.dirname, 'recorder.ts'));
    const opened = await openRecorder(tenantsFolder);
    return { ...opened, close: () => opened.close().finally(() => vite.close()) };
  } catch (error) {
    await vite.close();
    throw error;
  }
}

/** Lists the tenants in `virtual:tenants`, and serves or emits their recordings and pictures. */
export function recordTenants(tenantsFolder: string): Plugin {
  let latest: Promise<Entry.Recorder> | undefined;
  const recorder = (): Promise<Entry.Recorder> => (latest ??= open(tenantsFolder));
  async function close(): Promise<void> {
    const closing = latest;
    latest = undefined;
    // Whoever asked for it has already been told if it did not open.
    await (await closing?.catch(() => undefined))?.close();
  }

  return {
    name: 'marquee:record-tenants',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : undefined),

    async load(id) {
      if (id === RESOLVED_ID) return `export const TENANTS = ${JSON.stringify((await recorder()).tenants)};`;
    },

    async generateBundle() {
      for (const [path, source] of await (await recorder()).allFiles())
        this.emitFile({ type: 'asset', fileName: path.slice(1), source });
    },

    closeBundle: close,

    configureServer({ middlewares, watcher, environments: { client } }) {
      middlewares.use((request, response, next) => {
        const [path = ''] = request.url?.split('?') ?? [];
        if (!/^\/(recordings|art|brand)\//.test(path)) return next();
        recorder()
          .then(({ file }) => file(path))
          .then((body) => {
            const type = mimeType(path) ?? 'application/octet-stream';
            response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
          }, next);
      });

      const recordAgain = (): void => {
        void close();
        const index = client.moduleGraph.getModuleById(RESOLVED_ID);
        if (index) client.moduleGraph.invalidateModule(index);
        client.hot.send({ type: 'full-reload' });
      };
      let timer: NodeJS.Timeout | undefined;
      watcher.add(tenantsFolder).on('all', (_event, path) => {
        if (!path.startsWith(tenantsFolder + sep)) return;
        clearTimeout(timer);
        timer = setTimeout(recordAgain, QUIET_MS);
      });
    },
  };
}
