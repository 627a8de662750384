import { extname } from 'node:path';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import type { MeasuredPictures } from '@/shared/pictures/shown-picture';
import { assetKindOf, EXTENSIONS, isDesktopFont } from '@/shared/site/asset-kinds';
import { type Findings, messageOf } from '@/shared/tenant/findings';
import { type BrandFiles, bytesOf, type Layer } from '../layer';
import { hashOf, inspectAsset } from '../media/inspect-asset';
import { reportUnreadable } from './read-json-file';
import type { AssetUrls } from './value-readers';

export function isAsset(file: string): boolean {
  return file.startsWith('assets/');
}

/** The name by which settings refer to a file in assets/. */
export function assetNameOf(file: string): string {
  return file.slice('assets/'.length).normalize('NFC');
}

/** The key under which a file in assets/ is stored. */
export function assetKeyFor(bytes: Buffer, file: string): string {
  return hashOf(bytes) + extname(file).toLowerCase();
}

function whyIgnored(file: string): string {
  if (/\.(hei[cf]|tiff?|jxl)$/i.test(file))
    return 'Most browsers cannot show this format, so it is ignored. Export it as JPEG or PNG.';
  const served = Object.values(EXTENSIONS).flat().join(' ');
  return `Only images, fonts, videos and captions are served (${served}), so it is ignored.`;
}

/** Checks each file in assets/ and gives it an address that changes with its content. */
export async function readAssets(
  files: Layer['files'],
  findings: Findings,
  store: BrandFiles,
): Promise<AssetUrls> {
  const urls = new Map<string, string>();
  for (const [file, content] of files) {
    const kind = assetKindOf(file);
    if (!kind) {
      findings.warn(file, 1, whyIgnored(file));
      continue;
    }
    try {
      const bytes = bytesOf(content);
      const { warning } = await inspectAsset(kind, bytes).catch((error: unknown) => {
        if (kind !== 'font' || isDesktopFont(file)) throw error;
        // The site still works without it.
        return { warning: `${messageOf(error)} Until then browsers show another font in its place.` };
      });
      if (warning) findings.warn(file, 1, warning);
      const key = assetKeyFor(bytes, file);
      store.set(key, bytes);
      urls.set(assetNameOf(file), BRAND_FILES_PATH + key);
    } catch (error) {
      // The site shows these only where a file names them, and that is the error.
      if (kind === 'video' || kind === 'captions' || isDesktopFont(file)) {
        findings.warn(file, 1, `${messageOf(error)} Until then it counts as missing.`);
        continue;
      }
      reportUnreadable(findings, file, error);
      // Listed all the same, so that a file which uses it does not report it a second time.
      urls.set(assetNameOf(file), '');
    }
  }
  return urls;
}

/** What was measured of the pictures that `readAssets` has stored. */
export async function picturesIn(store: BrandFiles): Promise<MeasuredPictures> {
  const pictures: MeasuredPictures = {};
  for (const [key, bytes] of store) {
    const { picture } = assetKindOf(key) === 'image' ? await inspectAsset('image', bytes) : {};
    if (picture) pictures[BRAND_FILES_PATH + key] = picture;
  }
  return pictures;
}
