import { MAX_OTHER_BYTES } from '@/shared/site/asset-kinds';
import { Unreadable } from './reading/unreadable';

/** A set of a tenant's files in memory: a family, the brand's folder, published changes, a rollout or a draft. */
export interface Layer {
  /** Says where a value or a problem comes from. */
  name: string;
  /** By their path in a tenant folder, with "/". A file that its source could not read has the reason in its place. */
  files: ReadonlyMap<string, Buffer | Unreadable>;
}

/** A folder with such a name is never served. Brands extend it. */
export function isFamily(name: string): boolean {
  return name.startsWith('_');
}

const PUBLISHED = ' (published)';

/** The name of the layer of a brand's or a family's published changes. */
export function publishedLayerOf(site: string): string {
  return site + PUBLISHED;
}

/** The brand or family that a layer belongs to. */
export function ownerOf(layer: string): string {
  return layer.endsWith(PUBLISHED) ? layer.slice(0, -PUBLISHED.length) : layer;
}

const reused = new WeakSet<object>();

/**
 * Says that this layer's files will be compiled again, so that what is read from them is worth keeping. A family's are.
 * A brand's own are read once, and keeping them would only take memory, unless `readBrandFolder` keeps them.
 */
export function markReused({ files }: Layer): void {
  for (const content of files.values()) reused.add(content);
}

export function isReused(content: object, layer: string): boolean {
  return isFamily(layer) || reused.has(content);
}

/** Sources ask this before they read a file, so that a huge one is never loaded. */
export function tooLarge(sizeBytes: number, maxBytes = MAX_OTHER_BYTES): Unreadable | undefined {
  if (sizeBytes <= maxBytes) return undefined;
  return new Unreadable(
    `The file is too large: ${(sizeBytes / 2 ** 20).toFixed(1)} MB, and the limit is ${maxBytes / 2 ** 20} MB.`,
  );
}

/** Throws the reason if the file could not be read. */
export function bytesOf(content: Buffer | Unreadable): Buffer {
  if (content instanceof Unreadable) throw content;
  return content;
}

/** The pictures, fonts and table rows that a revision refers to, by the key that they are stored under. */
export type BrandFiles = Map<string, Buffer>;
