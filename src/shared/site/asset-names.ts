import { extensionOf } from './asset-kinds';
import type { SiteFiles } from './site-files';

const FOLDER = 'assets/';
const MAX_STEM_LENGTH = 60;

/** The pictures that the site finds by their name alone, each with what it is. */
export const FIXED_PICTURES = new Map([
  ['logo', 'Logo'],
  ['logo-dark', 'Logo on dark backgrounds'],
  ['icon', 'Icon'],
  ['share', 'Share picture'],
]);

export const assetFile = (name: string): string => FOLDER + name;

/** The key of each of a site's assets, by its name. */
export function assetsOf(files: SiteFiles): Map<string, string> {
  return new Map(
    Object.entries(files).flatMap(([file, key]) =>
      file.startsWith(FOLDER) && typeof key === 'string' ? [[file.slice(FOLDER.length), key]] : [],
    ),
  );
}

/** A name without its extension. */
export function stemOf(name: string): string {
  return name.slice(0, name.length - extensionOf(name).length);
}

/** Letters of any script, digits and hyphens, which need no escaping in HTML or CSS and which every file system takes. */
export function safeStem(text: string): string {
  const words = text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const stem = Array.from(words.replace(/^-/, '')).slice(0, MAX_STEM_LENGTH).join('').replace(/-$/, '');
  // Windows keeps these names for devices.
  return /^(con|prn|aux|nul|(com|lpt)\d)$/.test(stem) ? `${stem}-file` : stem;
}

/**
 * A safe name for an uploaded file, unlike any of `taken` whatever the case and the extension. It is never one of the
 * fixed pictures, so that an upload cannot become the logo by accident.
 */
export function freeAssetName(fileName: string, extension: string, taken: Iterable<string>): string {
  const stems = new Set([
    ...FIXED_PICTURES.keys(),
    ...Array.from(taken, (name) => stemOf(name).toLowerCase()),
  ]);
  const stem = safeStem(stemOf(fileName.replace(/^.*[/\\]/, ''))) || 'file';
  let free = stem;
  for (let copy = 2; stems.has(free); copy++) free = `${stem}-${copy}`;
  return free + extension;
}
