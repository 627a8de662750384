import { createHash } from 'node:crypto';
import { isFamily, type Layer, ownerOf } from '../compile/layer';
import { hashOf } from '../compile/media/inspect-asset';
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
  folderKey: string;
}

/** A family's file is the same buffer for each of its brands. */
const contentKeys = new WeakMap<Buffer, string>();

function contentKeyOf(content: Buffer): string {
  const key = contentKeys.get(content) ?? createHash('sha256').update(content).digest('hex').slice(0, 32);
  contentKeys.set(content, key);
  return key;
}

/** Where `FileKeys` has a brand's own published changes. */
const OWN_PUBLISHED = '_(published)';

/** A file's path in `FileKeys`. Marquee reads no folder of a brand's whose name starts with "_", so none is mistaken. */
export function storedPathOf({ name }: Layer, file: string): string {
  if (isFamily(name)) return `${name}/${file}`;
  return ownerOf(name) === name ? file : `${OWN_PUBLISHED}/${file}`;
}

/** The file's path in its layer, and that layer's family, if any. */
export function splitStoredPath(path: string): { family?: string; isPublished: boolean; file: string } {
  if (!isFamily(path)) return { isPublished: false, file: path };
  const slash = path.indexOf('/');
  const [layer, file] = [path.slice(0, slash), path.slice(slash + 1)];
  if (layer === OWN_PUBLISHED) return { isPublished: true, file };
  return { family: ownerOf(layer), isPublished: ownerOf(layer) !== layer, file };
}

const layerKeys = new WeakMap<Layer, string>();

function layerKeyOf(layer: Layer): string {
  const lines = (): string[] =>
    [...layer.files].flatMap(([file, content]) =>
      Buffer.isBuffer(content) ? `${file} ${isAsset(file) ? hashOf(content) : contentKeyOf(content)}` : [],
    );
  const key = layerKeys.get(layer) ?? contentKeyOf(Buffer.from(lines().sort().join('\n')));
  layerKeys.set(layer, key);
  return key;
}

/** The same on every node whose copies of these folders have the same content. */
export function folderKeyOf(folders: readonly Layer[]): string {
  return folders.map(layerKeyOf).join();
}

/** `source` is what the layers compiled to, and `folders` are the layers without published changes. A file that was not read is left out, as a replaced picture is. */
export function authoredFilesOf(
  layers: readonly Layer[],
  source: TenantSource,
  folders = layers,
): AuthoredFiles {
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
  return { fileKeys: JSON.stringify(sorted), contents, folderKey: folderKeyOf(folders) };
}
