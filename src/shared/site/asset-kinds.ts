/** The files that assets/ may hold. */
export const EXTENSIONS = {
  image: ['.svg', '.png', '.jpg', '.jpeg', '.webp', '.avif', '.gif', '.jfif', '.apng', '.bmp', '.ico'],
  font: ['.woff2', '.woff', '.ttf', '.otf'],
  video: ['.mp4', '.webm'],
  captions: ['.vtt'],
};

export const MAX_MEDIA_BYTES = 25 * 2 ** 20;
export const MAX_OTHER_BYTES = 5 * 2 ** 20;

export type AssetKind = keyof typeof EXTENSIONS;

/** In lower case, with its dot. Empty if the name has none. */
export function extensionOf(file: string): string {
  return /[^/](\.[^./]*)$/.exec(file)?.[1]?.toLowerCase() ?? '';
}

export function assetKindOf(file: string): AssetKind | undefined {
  const extension = extensionOf(file);
  return (Object.keys(EXTENSIONS) as AssetKind[]).find((kind) => EXTENSIONS[kind].includes(extension));
}

export function isDesktopFont(file: string): boolean {
  return /\.[ot]tf$/i.test(file);
}

/** Pictures and videos may be larger than a tenant's other files. */
export function maxBytesOf(file: string): number | undefined {
  const kind = assetKindOf(file);
  return kind === 'image' || kind === 'video' ? MAX_MEDIA_BYTES : undefined;
}
