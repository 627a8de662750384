import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** The server's build comes last, and keeps only the files that the browser's do not have. Both are served. */
export function skipClientAssets(clientFolder: string): Plugin {
  return {
    name: 'marquee:skip-client-assets',
    applyToEnvironment: ({ name }) => name === 'ssr',
    enforce: 'post',
    generateBundle(_options, bundle) {
      for (const file of Object.keys(bundle))
        if (file.startsWith('assets/') && existsSync(join(clientFolder, file)))
          Reflect.deleteProperty(bundle, file);
    },
  };
}
