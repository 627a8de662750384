import { extname } from 'node:path';

/** The files that assets/ may hold. */
export const EXTENSIONS = {
  image: ['.svg', '.png', '.jpg', '.jpeg', '.webp', '.avif', '.gif'],
  font: ['.woff2', '.woff'],
  video: ['.mp4', '.webm'],
  captions: ['.vtt'],
};

export type AssetKind = keyof typeof EXTENSIONS;

export function assetKindOf(file: string): AssetKind | undefined {
  const extension = extname(file).toLowerCase();
  return (Object.keys(EXTENSIONS) as AssetKind[]).find((kind) => EXTENSIONS[kind].includes(extension));
}
