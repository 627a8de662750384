import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import type { Plugin } from 'vite';
import lockFile from '../package-lock.json' with { type: 'json' };

const FILE_NAME = 'empty-database.tar.gz';

const { version } = lockFile.packages['node_modules/@electric-sql/pglite'];

const CACHED = `node_modules/.cache/marquee/${version}-${FILE_NAME}`;

async function writeImage(): Promise<void> {
  const client = await PGlite.create();
  const image = await client.dumpDataDir('gzip');
  await client.close();
  await mkdir(dirname(CACHED), { recursive: true });
  // Another build may be reading it.
  await writeFile(`${CACHED}.${process.pid}`, Buffer.from(await image.arrayBuffer()));
  await rename(`${CACHED}.${process.pid}`, CACHED);
}

/** Puts an empty embedded database beside the server. Unpacking one takes a fraction of the time that making one does. */
export function emptyDatabase(): Plugin {
  return {
    name: 'marquee:empty-database',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'ssr',
    config: () => ({ define: { 'import.meta.env.EMPTY_DATABASE': JSON.stringify(FILE_NAME) } }),
    async generateBundle() {
      if (!existsSync(CACHED)) await writeImage();
      this.emitFile({ type: 'asset', fileName: FILE_NAME, source: await readFile(CACHED) });
    },
  };
}
