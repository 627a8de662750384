import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Scripts {
  entryUrl: string;
  /** Every script that a page with these lazy components needs before it can be hydrated. */
  preloadUrls(parts: readonly string[]): string[];
}

export interface ClientBuild {
  /** Where the files under `/assets/` are. */
  assetFolders: string[];
  player: Scripts;
  /** For the back office and previews. */
  staff: Scripts;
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

function readScripts(distFolder: string, build: string): Scripts {
  const path = join(distFolder, `client/.vite/${build}-manifest.json`);
  const manifest = JSON.parse(readFileSync(path, 'utf8')) as Record<string, Chunk>;
  const modules = JSON.parse(
    readFileSync(join(distFolder, `client/.vite/${build}-modules.json`), 'utf8'),
  ) as [name: string, file: string][];
  const chunks = Object.values(manifest);
  const entry = chunks.find((chunk) => chunk.isEntry);
  if (!entry) throw new Error(`${path} has no entry. Run "npm run build".`);

  return {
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

export function readClientBuild(distFolder: string): ClientBuild {
  return {
    assetFolders: [join(distFolder, 'client/assets'), join(distFolder, 'server/assets')],
    player: readScripts(distFolder, 'client'),
    staff: readScripts(distFolder, 'staff'),
  };
}
