import { createHash } from 'node:crypto';
import type { Layer } from '../compile/layer';
import { assetNameOf, isAsset } from '../compile/reading/read-assets';
import type { TenantSource } from '../tenant';
import { assetKeyOf } from './asset-store';

/** The key of each of a revision's files, by its path. Those in assets/ are in `brand_files`, and the rest in `authored_files`. */
export type FileKeys = Record<string, string>;

/** A revision's files as they were written, ready to be stored. */
export interface AuthoredFiles {
  /** `FileKeys` as JSON, in the order of the paths, so that the same files give the same text. */
  fileKeys: string;
  /** By key. The assets are left out, since they are stored anyway. */
  contents: Map<string, Buffer>;
}

/** `source` is what the layer compiled to. A file that was not read is left out. */
export function authoredFilesOf({ files }: Layer, source: TenantSource): AuthoredFiles {
  const keys: FileKeys = {};
  const contents = new Map<string, Buffer>();
  for (const file of [...files.keys()].sort()) {
    const content = files.get(file);
    if (!Buffer.isBuffer(content)) continue;
    if (isAsset(file)) {
      const url = source.assets[assetNameOf(file)];
      if (url) keys[file] = assetKeyOf(url);
    } else {
      const key = createHash('sha256').update(content).digest('hex').slice(0, 32);
      keys[file] = key;
      contents.set(key, content);
    }
  }
  return { fileKeys: JSON.stringify(keys), contents };
}
