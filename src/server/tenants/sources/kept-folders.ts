import { LRUCache } from 'lru-cache';
import type { Definitions } from '@/shared/definitions/assemble';
import { type Layer, markReused } from '../compile/layer';
import { isAsset } from '../compile/reading/read-assets';
import { Unreadable } from '../compile/reading/unreadable';
import { type Folder, readFolder } from './folder';

/** A brand with less text than this is read afresh in a moment, and a server may have thousands of those. */
const LARGE_TEXT_BYTES = 2 ** 19;

/** What is read from a text takes about this many times its size. */
const TEXT_GROWTH = 20;

const MAX_BYTES = 256 * 2 ** 20;

/** The most that a folder counts as while it is being edited, so that even huge ones are not read again for each key. */
const MAX_OPEN_BYTES = MAX_BYTES / 4;

const kept = new LRUCache<string, Folder>({ maxSize: MAX_BYTES });

function sizesOf({ files }: Layer): { textBytes: number; assetBytes: number } {
  const sizes = { textBytes: 0, assetBytes: 0 };
  for (const [file, content] of files)
    if (Buffer.isBuffer(content)) sizes[isAsset(file) ? 'assetBytes' : 'textBytes'] += content.length;
  return sizes;
}

/**
 * Reads a brand's folder. A large one stays in memory, and so does one that `isOpen` in the Studio, so that the next
 * edit or publish parses only the files that it changes.
 */
export function readBrandFolder(path: string, definitions: Definitions, { isOpen = false } = {}): Folder {
  const before = kept.get(path);
  const folder = readFolder(path, definitions, before);
  kept.delete(path);
  if (folder.layer instanceof Unreadable) return folder;

  const { textBytes, assetBytes } = sizesOf(folder.layer);
  if (isOpen || before || textBytes >= LARGE_TEXT_BYTES) {
    markReused(folder.layer);
    const size = 1 + assetBytes + TEXT_GROWTH * textBytes;
    kept.set(path, folder, { size: isOpen ? Math.min(size, MAX_OPEN_BYTES) : size });
  }
  return folder;
}
