export const BRAND_FILES_PATH = '/brand/files/';
export const RESIZED_PATH = '/brand/resized/';
export const SHARE_PATH = '/brand/share/';

/** The media query for a screen narrower than `from.tablet`. */
export const PHONE = '(max-width: 639.98px)';

/** The only widths that can be asked for, so that a picture has a bounded number of copies. */
export const PICTURE_WIDTHS = [48, 96, 160, 240, 360, 480, 640, 750, 960, 1280, 1600, 1920, 2560];

/** Whether this is one of a brand's own pictures, and made of pixels. */
export function isResizable(url: string): boolean {
  return url.startsWith(BRAND_FILES_PATH) && !url.endsWith('.svg');
}

export function resizedUrl(url: string, width: number): string {
  return `${RESIZED_PATH}${width}/${url.slice(BRAND_FILES_PATH.length)}.webp`;
}

/** A picture is never enlarged, so the list ends with the first copy that has all of its pixels. */
export function srcSetOf(url: string, fullWidth = Infinity, origin = ''): string | undefined {
  if (!isResizable(url)) return undefined;
  return PICTURE_WIDTHS.filter((_width, index) => (PICTURE_WIDTHS[index - 1] ?? 0) < fullWidth)
    .map((width) => `${origin}${resizedUrl(url, width)} ${Math.min(width, fullWidth)}w`)
    .join(', ');
}
