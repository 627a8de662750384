import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { AssetKind } from '@/shared/site/asset-kinds';
import type { FontFacts } from '@/shared/theme/fonts';
import { Unreadable } from '../reading/unreadable';
import { readFont } from '../theme/read-font';
import { type Measured, measurePicture } from './measure-picture';
import { checkCaptions, checkVideo } from './video';

type Inspection = Partial<Measured> & { font?: FontFacts };

/** Each throws `Unreadable` for a file that a browser could not use. */
const INSPECTORS: Record<AssetKind, (bytes: Buffer) => Inspection | Promise<Inspection>> = {
  image: measurePicture,
  font: readFont,
  video: checkVideo,
  captions: checkCaptions,
};

/** The brands of a family share the buffer of each inherited file. */
const hashes = new WeakMap<Buffer, string>();

export function hashOf(bytes: Buffer): string {
  const hash = hashes.get(bytes) ?? createHash('sha256').update(bytes).digest('hex').slice(0, 24);
  hashes.set(bytes, hash);
  return hash;
}

async function inspect(kind: AssetKind, bytes: Buffer): Promise<Inspection> {
  if (bytes.length === 0) throw new Unreadable('The file is empty. Copy it again.');
  if (bytes.toString('latin1', 0, 64).startsWith('version https://git-lfs'))
    throw new Unreadable('This is a Git LFS pointer, not the file itself. Run "git lfs pull".');
  return INSPECTORS[kind](bytes);
}

const inspections = new LRUCache<string, Promise<Inspection>>({ max: 50_000 });

/** A file's content is inspected once, however many brands have it and however often they are reloaded. */
export function inspectAsset(kind: AssetKind, bytes: Buffer): Promise<Inspection> {
  const key = `${kind} ${hashOf(bytes)}`;
  const inspection = inspections.get(key) ?? inspect(kind, bytes);
  inspections.set(key, inspection);
  return inspection;
}
