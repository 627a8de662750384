import { lookup as mimeType } from 'mrmime';
import type { Metadata } from 'sharp';
import { checkPixels, isAnimatedAvif, openPicture } from '@/server/tenants/compile/media/open-picture';
import { EMBEDDED_PICTURE, isHeavySvg, svgMarkupOf } from '@/server/tenants/compile/media/svg-markup';
import { isWebm, withoutVideoMetadata } from '@/server/tenants/compile/media/video';
import { decodeText } from '@/server/tenants/compile/reading/decode-text';
import { assetKindOf } from '@/shared/site/asset-kinds';

export interface ServedFile {
  type: string;
  body: Buffer;
}

export const SVG = 'image/svg+xml';

/** The longest side that WebP can hold. */
const MAX_WEBP_SIDE = 16_383;
/** Of an original that has to be drawn anew. */
const MAX_REDRAWN_SIDE = 4096;
/** Of all frames together. Encoding more would hold up the other pictures for too long. */
const MAX_RESIZED_ANIMATION_PIXELS = 40_000_000;
/** Of a photograph inside an SVG. */
const EMBEDDED_WIDTH = 1920;

const TYPES: Partial<Record<string, string>> = {
  jpeg: 'image/jpeg',
  png: 'image/png',
  gif: 'image/gif',
  webp: 'image/webp',
  heif: 'image/avif',
};

/** sharp reads only the first frame of an animated PNG or AVIF. */
function movesUnseen(bytes: Buffer, { format }: Metadata): boolean {
  if (format === 'png') return bytes.subarray(0, bytes.indexOf('IDAT')).includes('acTL');
  return isAnimatedAvif(bytes);
}

function hasMetadata(bytes: Buffer, { exif, xmp, iptc, comments, format }: Metadata): boolean {
  // A PNG may have it after the pixels, where reading the header does not find it.
  const isLate =
    format === 'png' &&
    ['eXIf', 'Raw profile type', 'XML:com.adobe.xmp'].some((mark) => bytes.includes(mark));
  return isLate || Boolean(exif ?? xmp ?? iptc ?? comments);
}

const framesOf = ({ format, pages = 1 }: Metadata): number => (['gif', 'webp'].includes(format) ? pages : 1);

async function lightenedTag([tag, before = '', base64 = '', after = '']: RegExpExecArray): Promise<string> {
  // An editor may break the lines with character references.
  const bytes = Buffer.from(base64.replace(/&#\w+;/g, ''), 'base64');
  const { format, autoOrient: size } = await (await openPicture(bytes)).metadata();
  if (format === 'svg') return tag;
  checkPixels(size);
  // Without both, its pixels decide how large it is drawn.
  const isSized = [/\swidth\s*=/, /\sheight\s*=/].every((name) => name.test(before + after));
  const { type, body } = await resizedCopyOf(bytes, isSized ? EMBEDDED_WIDTH : size.width);
  return body.length < bytes.length ? `${before}data:${type};base64,${body.toString('base64')}${after}` : tag;
}

/** With resized copies of its photographs. Its shapes, text and animation stay for the browser to draw. */
async function lightened(svg: string): Promise<string> {
  const tags: string[] = [];
  // One that cannot be decoded here is left to the browser.
  for (const match of svg.matchAll(EMBEDDED_PICTURE))
    tags.push(await lightenedTag(match).catch(() => match[0]));
  return svg.replace(EMBEDDED_PICTURE, (tag) => tags.shift() ?? tag);
}

/** The file itself, unless it has a camera's metadata or a form that browsers show differently. */
async function originalPicture(bytes: Buffer): Promise<ServedFile> {
  const svg = svgMarkupOf(bytes);
  if (svg) return { type: SVG, body: Buffer.from(isHeavySvg(svg) ? await lightened(svg) : svg) };
  const metadata = await (await openPicture(bytes)).metadata();
  const type = TYPES[metadata.format];
  const isIcon = bytes.toString('hex', 0, 4) === '00000100';
  const isClean = !isIcon && metadata.space !== 'cmyk' && !hasMetadata(bytes, metadata);
  if (type && (isClean || movesUnseen(bytes, metadata))) return { type, body: bytes };
  const format = metadata.format === 'jpeg' ? 'jpeg' : type && type !== TYPES.png ? 'webp' : 'png';
  const body = await (
    await openPicture(bytes, { animated: framesOf(metadata) > 1 })
  )
    .resize(MAX_REDRAWN_SIDE, MAX_REDRAWN_SIDE, { fit: 'inside', withoutEnlargement: true })
    .toFormat(format, format === 'png' ? {} : { quality: 88 })
    .toBuffer();
  return { type: `image/${format}`, body };
}

/** What is sent at a file's own address. */
export async function originalOf(key: string, bytes: Buffer): Promise<ServedFile> {
  const kind = assetKindOf(key);
  if (kind === 'image') return originalPicture(bytes);
  if (kind === 'video')
    return { type: isWebm(bytes) ? 'video/webm' : 'video/mp4', body: withoutVideoMetadata(bytes) };
  if (kind === 'captions') return { type: 'text/vtt; charset=utf-8', body: Buffer.from(decodeText(bytes)) };
  return { type: mimeType(key) ?? 'application/octet-stream', body: bytes };
}

/** WebP, which every supported browser shows, so that one copy serves all and no cache needs to vary. */
export async function resizedCopyOf(bytes: Buffer, width: number): Promise<ServedFile> {
  const metadata = await (await openPicture(bytes)).metadata();
  const frames = framesOf(metadata);
  const pixels = frames * metadata.width * metadata.height * Math.min(1, width / metadata.width) ** 2;
  if (movesUnseen(bytes, metadata) || (frames > 1 && pixels > MAX_RESIZED_ANIMATION_PIXELS))
    return originalPicture(bytes);
  const body = await (
    await openPicture(bytes, { animated: frames > 1 })
  )
    .resize(width, MAX_WEBP_SIDE, { fit: 'inside', withoutEnlargement: true })
    // Artwork has coloured lettering, whose edges plain subsampling would blur.
    .webp({ quality: 84, smartSubsample: true, effort: frames > 1 ? 1 : 4 })
    .toBuffer();
  return { type: 'image/webp', body };
}
