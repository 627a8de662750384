import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface ClientBuild {
  /** Where the files under `/assets/` are. */
  assetFolders: string[];
  entryUrl: string;
  /** Every script that a page with these lazy components needs before it can be hydrated. */
  preloadUrls(parts: readonly string[]): string[];
}

interface Chunk {
  file: string;
  isEntry?: boolean;
  imports?: string[];
}

/** A lazy component lives in the file of its name: `HomePage` in `home-page.tsx`. */
export function chunkNameOf(part: string): string {
  return part.replace(/\B[A-Z]/g, '-$&').toLowerCase();
}

export function readClientBuild(distFolder: string): ClientBuild {
  const path = join(distFolder, 'client/.vite/manifest.json');
  const manifest = JSON.parse(readFileSync(path, 'utf8')) as Record<string, Chunk>;
  const modules = JSON.parse(readFileSync(join(distFolder, 'client/.vite/modules.json'), 'utf8')) as [
    name: string,
    file: string,
  ][];
  const chunks = Object.values(manifest);
  const entry = chunks.find((chunk) => chunk.isEntry);
  if (!entry) throw new Error(`${path} has no entry. Run "npm run build".`);

  return {
    assetFolders: [join(distFolder, 'client/assets'), join(distFolder, 'server/assets')],
    entryUrl: `/${entry.file}`,
    preloadUrls(parts) {
      const names = parts.map(chunkNameOf);
      const files = modules.filter(([name]) => names.includes(name)).map(([, file]) => file);
      const needed = new Set([entry, ...chunks.filter(({ file }) => files.includes(file))]);
      for (const { imports = [] } of needed) {
        for (const key of imports) needed.add(manifest[key] ?? entry);
      }
      needed.delete(entry);
      return [...needed].map(({ file }) => `/${file}`);
    },
  };
}
