import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import type { Findings } from '@/shared/tenant/findings';
import { type BrandFiles, bytesOf, type Layer } from '../layer';
import { reportUnreadable } from './read-json-file';
import { Unreadable } from './unreadable';
import type { AssetUrls } from './value-readers';

export const MAX_IMAGE_PIXELS = 40_000_000;

export const IMAGES = ['.svg', '.png', '.jpg', '.jpeg', '.webp', '.avif', '.gif'];
const FONTS = ['.woff2', '.woff'];

export const BRAND_FILES_PATH = '/brand/files/';

async function checkImage(bytes: Buffer): Promise<void> {
  const { default: sharp } = await import('sharp');
  const { width, height } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => {
      throw new Unreadable('This is not an image, or it is damaged. Export it again.');
    });
  if (width * height > MAX_IMAGE_PIXELS) {
    throw new Unreadable(`The image is ${width} × ${height}, and the limit is 40 megapixels. Scale it down.`);
  }
}

export function isAsset(file: string): boolean {
  return file.startsWith('assets/');
}

export function isImageOrFont(file: string): boolean {
  return [...IMAGES, ...FONTS].includes(extname(file).toLowerCase());
}

/** The name by which settings refer to a file in assets/. */
export function assetNameOf(file: string): string {
  return file.slice('assets/'.length).normalize('NFC');
}

/** Checks each file in assets/ and gives it an address that changes with its content. */
export async function readAssets(
  files: Layer['files'],
  findings: Findings,
  store: BrandFiles,
): Promise<AssetUrls> {
  const urls = new Map<string, string>();
  for (const [file, content] of files) {
    const extension = extname(file).toLowerCase();
    if (!isImageOrFont(file)) {
      findings.warn(
        file,
        1,
        `Only images and fonts are served (${[...IMAGES, ...FONTS].join(' ')}), so it is ignored.`,
      );
      continue;
    }
    const name = assetNameOf(file);
    // Listed even if it fails, so that a file which uses it does not report it a second time.
    urls.set(name, '');
    try {
      const bytes = bytesOf(content);
      if (IMAGES.includes(extension)) await checkImage(bytes);
      const key = createHash('sha256').update(bytes).digest('hex').slice(0, 24) + extension;
      store.set(key, bytes);
      urls.set(name, BRAND_FILES_PATH + key);
    } catch (error) {
      reportUnreadable(findings, file, error);
    }
  }
  return urls;
}
