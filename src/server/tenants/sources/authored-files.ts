import { createHash } from 'node:crypto';
import { isFamily, type Layer } from '../compile/layer';
import { assetNameOf, isAsset } from '../compile/reading/read-assets';
import type { TenantSource } from '../tenant';
import { assetKeyOf } from './asset-store';

/** The key of each of a revision's files, by its path, which for a family's is "_group/theme.json". Those in assets/ are in `brand_files`, and the rest in `authored_files`. */
export type FileKeys = Record<string, string>;

/** A revision's files as they were written, ready to be stored. */
export interface AuthoredFiles {
  /** `FileKeys` as JSON, in the order of the paths, so that the same files give the same text. */
  fileKeys: string;
  /** By key. The assets are left out, since they are stored anyway. */
  contents: Map<string, Buffer>;
}

/** A family's file is the same buffer for each of its brands. */
const contentKeys = new WeakMap<Buffer, string>();

function contentKeyOf(content: Buffer): string {
  const key = contentKeys.get(content) ?? createHash('sha256').update(content).digest('hex').slice(0, 32);
  contentKeys.set(content, key);
  return key;
}

/** A file's path in `FileKeys`. Marquee reads no folder of a brand's whose name starts with "_", so none is mistaken. */
export function storedPathOf({ name }: Layer, file: string): string {
  return isFamily(name) ? `${name}/${file}` : file;
}

/** The family, if any, and the file's path in its folder. */
export function splitStoredPath(path: string): { family?: string; file: string } {
  const slash = path.indexOf('/');
  return isFamily(path) ? { family: path.slice(0, slash), file: path.slice(slash + 1) } : { file: path };
}

/** `source` is what the layers compiled to. A file that was not read is left out, as a replaced picture is. */
export function authoredFilesOf(layers: readonly Layer[], source: TenantSource): AuthoredFiles {
  const keys = new Map<string, string>();
  const contents = new Map<string, Buffer>();
  const laterAssets = new Set<string>();
  for (const layer of layers.toReversed()) {
    for (const [file, content] of layer.files) {
      if (!Buffer.isBuffer(content)) continue;
      if (isAsset(file)) {
        const name = assetNameOf(file);
        const url = source.assets[name];
        if (url && !laterAssets.has(name)) keys.set(storedPathOf(layer, file), assetKeyOf(url));
        laterAssets.add(name);
      } else {
        keys.set(storedPathOf(layer, file), contentKeyOf(content));
        contents.set(contentKeyOf(content), content);
      }
    }
  }
  const sorted: FileKeys = Object.fromEntries([...keys].sort(([a], [b]) => (a < b ? -1 : 1)));
  return { fileKeys: JSON.stringify(sorted), contents };
}
