import { formatHex } from 'culori';
import type { Sharp } from 'sharp';
import { limitConcurrency } from '@/server/platform/limit-concurrency';
import type { PictureFile } from '@/shared/pictures/shown-picture';
import { quote } from '@/shared/tenant/findings';
import { Unreadable } from '../reading/unreadable';
import { checkJpegIsWhole, checkPixels, openPicture } from './open-picture';
import { isHeavySvg, linkedPictureIn, svgMarkupOf } from './svg-markup';

/** Of all the frames of an animation together. */
const MAX_ANIMATION_PIXELS = 500_000_000;

const SAMPLE_SIDE = 48;

/** What else is given a picture's name, by how the file starts. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1(?!.{0,40}avif))/s, 'a HEIC photo, which most browsers cannot show'],
  [/^(%PDF|%!PS|\xc5\xd0\xd3\xc6)/, 'a PDF, EPS or Illustrator document'],
  [/^8BPS/, 'a Photoshop document'],
  [/^\s*<(!doctype html|html)/i, 'a web page that was saved in place of the picture'],
];

/** The colour of what can be seen of a picture. Working it out decodes every pixel. */
export async function averageOf(picture: Sharp): Promise<{ colour: string; isOpaque: boolean }> {
  const pixels = await picture
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'fill' })
    .ensureAlpha()
    .raw()
    .toBuffer();
  const weighted = (channel: number): number =>
    pixels.reduce(
      (sum, value, at) => (at % 4 === channel ? sum + value * (pixels[at - channel + 3] ?? 0) : sum),
      0,
    );
  const alphas = pixels.filter((_value, at) => at % 4 === 3);
  const weight = 255 * alphas.reduce((sum, alpha) => sum + alpha, 0) || 1;
  return {
    colour: formatHex({
      mode: 'rgb',
      r: weighted(0) / weight,
      g: weighted(1) / weight,
      b: weighted(2) / weight,
    }),
    isOpaque: alphas.every((alpha) => alpha >= 254),
  };
}

export interface Measured {
  picture: Omit<PictureFile, 'url'>;
  warning?: string;
}

function svgWarning(markup: string): string | undefined {
  const linked = linkedPictureIn(markup);
  if (linked)
    return `It links to the picture ${quote(linked)}, which browsers will leave out. Export it with images embedded.`;
  return isHeavySvg(markup)
    ? 'It has a photograph embedded, and phones get an SVG at the same size as desktops. Export it as JPEG, PNG or WebP, which are resized for each screen.'
    : undefined;
}

async function measure(bytes: Buffer): Promise<Measured> {
  const { format, pages = 1, autoOrient: size } = await (await openPicture(bytes)).metadata();
  // Reading its size has parsed all of it, and it has no pixels to count.
  if (format === 'svg') return { picture: size, warning: svgWarning(svgMarkupOf(bytes) ?? '') };
  checkPixels(size);
  await checkJpegIsWhole(bytes);
  const animated = pages > 1 && ['gif', 'webp'].includes(format);
  if (animated && size.width * size.height * pages > MAX_ANIMATION_PIXELS)
    throw new Unreadable(
      `The animation has ${pages} frames of ${size.width} × ${size.height}, and the limit is 500 megapixels in all. Use a video.`,
    );
  const { colour, isOpaque } = await averageOf(await openPicture(bytes, { animated }));
  return { picture: isOpaque ? { ...size, colour } : size };
}

function whyUnreadable(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 256);
  const [, other] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  return other
    ? `This is ${other}. Export it as JPEG, PNG or SVG.`
    : 'This is not an image, or it is damaged or cut off. Export or copy it again.';
}

/** A progressive JPEG or an interlaced PNG is held in memory whole while it is decoded. */
const inTurn = limitConcurrency(2);

/** Decodes all of a picture, so that one which is cut off is found now and not by a visitor. */
export function measurePicture(bytes: Buffer): Promise<Measured> {
  return inTurn(() => measure(bytes)).catch((error: unknown) => {
    throw error instanceof Unreadable ? error : new Unreadable(whyUnreadable(bytes));
  });
}
