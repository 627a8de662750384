import type { Sharp, SharpOptions } from 'sharp';
import { Unreadable } from '../reading/unreadable';
import { FILLER, lacksJpegEnd, withJpegEnd } from './jpeg-end';
import { svgMarkupOf } from './svg-markup';

export const MAX_IMAGE_PIXELS = 110_000_000;

export function checkPixels({ width, height }: { width: number; height: number }): void {
  if (width * height > MAX_IMAGE_PIXELS)
    throw new Unreadable(
      `The image is ${width} × ${height}, and the limit is 110 megapixels. Scale it down.`,
    );
}

interface Input {
  data: Uint8Array | Uint8ClampedArray;
  options?: SharpOptions;
}

async function bmpInput(bytes: Buffer): Promise<Input> {
  const { decode } = await import('bmp-ts');
  const { data, width, height } = decode(bytes, { toRGBA: true });
  // Most BMP files have no transparency, and leave that channel at zero.
  if (data.every((value, index) => index % 4 < 3 || value === 0))
    for (let index = 3; index < data.length; index += 4) data[index] = 255;
  return { data, options: { raw: { width, height, channels: 4 } } };
}

async function icoInput(bytes: Buffer): Promise<Input> {
  const { default: decodeIco } = await import('decode-ico');
  // A copy, since it would read past the end of a buffer that shares its memory.
  const { type, data, width, height } = decodeIco(new Uint8Array(bytes)).reduce((best, icon) =>
    (icon.width - best.width || icon.bpp - best.bpp) > 0 ? icon : best,
  );
  return type === 'png' ? { data } : { data, options: { raw: { width, height, channels: 4 } } };
}

export function isAnimatedAvif(bytes: Buffer): boolean {
  return bytes.toString('latin1', 4, 12) === 'ftypavis';
}

/** An animated AVIF holds a still picture too, which sharp reads once the file calls itself one. */
function stillAvifInput(bytes: Buffer): Input {
  const data = Buffer.from(bytes);
  data.write(data.toString('latin1', 0, data.readUInt32BE(0)).replace(/avis|msf1/g, 'avif'), 'latin1');
  return { data };
}

/** Goes by the content, as browsers do, and never by the extension. */
async function inputOf(bytes: Buffer): Promise<Input> {
  if (bytes.toString('latin1', 0, 2) === 'BM') return bmpInput(bytes);
  if (bytes.toString('hex', 0, 4) === '00000100') return icoInput(bytes);
  if (isAnimatedAvif(bytes)) return stillAvifInput(bytes);
  if (lacksJpegEnd(bytes)) return { data: withJpegEnd(bytes) };
  const svg = svgMarkupOf(bytes);
  // A design tool embeds a photograph as one attribute, which is longer than the XML parser takes by default.
  return svg ? { data: Buffer.from(svg), options: { unlimited: true } } : { data: bytes };
}

/** A picture, upright and in sRGB. It has been through neither `checkPixels` nor `checkJpegIsWhole`. */
export async function openPicture(bytes: Buffer, { animated = false } = {}): Promise<Sharp> {
  // sharp is slow to load, and a brand may have no picture.
  const [{ default: sharp }, { data, options }] = await Promise.all([import('sharp'), inputOf(bytes)]);
  // Some phones write JPEG files that the decoder warns of and every browser shows.
  const picture = sharp(data, {
    ...options,
    animated,
    autoOrient: true,
    failOn: 'error',
    limitInputPixels: false,
  });
  // An SVG has no depth, and asking would parse it once more.
  if (options?.unlimited) return picture;
  // A 16-bit picture would come out in Display P3. For any other this would only stop it being scaled as it is read.
  return (await picture.metadata()).space === 'rgb16' ? picture.pipelineColourspace('srgb') : picture;
}

/** Throws if a JPEG lacks more than its end marker. Only then does what follows the file change the picture. */
export async function checkJpegIsWhole(bytes: Buffer): Promise<void> {
  if (!lacksJpegEnd(bytes)) return;
  const pixelsOf = async (jpeg: Buffer): Promise<Buffer> =>
    (await openPicture(jpeg))
      .resize(2048, 2048, { fit: 'inside', withoutEnlargement: true, fastShrinkOnLoad: false })
      .raw()
      .toBuffer();
  if (!(await pixelsOf(bytes)).equals(await pixelsOf(withJpegEnd(bytes, FILLER))))
    throw new Error('The JPEG is cut off.');
}
