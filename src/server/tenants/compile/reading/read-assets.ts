import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import type { Findings } from '@/shared/tenant/findings';
import { type BrandFiles, bytesOf, type Layer } from '../layer';
import { assetKindOf, EXTENSIONS } from './asset-kinds';
import { reportUnreadable } from './read-json-file';
import { Unreadable } from './unreadable';
import type { AssetUrls } from './value-readers';

export const MAX_IMAGE_PIXELS = 40_000_000;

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
    if (!assetKindOf(file)) {
      findings.warn(
        file,
        1,
        `Only images, fonts, videos and captions are served (${Object.values(EXTENSIONS).flat().join(' ')}), so it is ignored.`,
      );
      continue;
    }
    const name = assetNameOf(file);
    // Listed even if it fails, so that a file which uses it does not report it a second time.
    urls.set(name, '');
    try {
      const bytes = bytesOf(content);
      if (assetKindOf(file) === 'image') await checkImage(bytes);
      const key = createHash('sha256').update(bytes).digest('hex').slice(0, 24) + extension;
      store.set(key, bytes);
      urls.set(name, BRAND_FILES_PATH + key);
    } catch (error) {
      reportUnreadable(findings, file, error);
    }
  }
  return urls;
}
