import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { seededRandom } from '@/shared/seeded-random';

export const ORANGE = [230, 90, 30];

export function flat(width = 64, height = 32, alpha = 1) {
  const [r, g, b] = ORANGE;
  return sharp({ create: { width, height, channels: alpha < 1 ? 4 : 3, background: { r, g, b, alpha } } });
}

/** Compresses as badly as a picture can. */
export function noise(width, height, frames = 1) {
  const random = seededRandom('noise');
  const levels = [0, 255];
  const pixels = Uint8Array.from({ length: width * height * frames * 3 }, () => random.pick(levels));
  return sharp(pixels, { raw: { width, height: height * frames, channels: 3, pageHeight: height } });
}

/** The picture's stored values at a point, whatever profile it carries. */
export async function pixelOf(picture, left = 0, top = 0) {
  return [
    ...(await sharp(picture, { ignoreIcc: true })
      .extract({ left, top, width: 1, height: 1 })
      .raw()
      .toBuffer()),
  ];
}

const uint32s = (...values) => Buffer.from(Int32Array.from(values).buffer);

/** The header and pixels of an orange 8 × 8 bitmap. An icon's is followed by its mask. */
function bitmap(bits, isIcon = false) {
  const pixel = Buffer.from([...ORANGE.toReversed(), 255].slice(0, bits / 8));
  return Buffer.concat([
    uint32s(40, 8, isIcon ? 16 : 8, 1 + (bits << 16), 0, 0, 0, 0, 0, 0),
    Buffer.alloc(64 * pixel.length, pixel),
    Buffer.alloc(isIcon ? 32 : 0),
  ]);
}

export function bmp(bits = 24) {
  const body = bitmap(bits);
  return Buffer.concat([Buffer.from('BM'), uint32s(14 + body.length, 0, 54), body]);
}

export function ico(body = bitmap(32, true)) {
  return Buffer.concat([
    Buffer.from([0, 0, 1, 0, 1, 0, 8, 8, 0, 0, 1, 0, 32, 0]),
    uint32s(body.length, 22),
    body,
  ]);
}

/** Puts a chunk into a PNG file, in front of the first one of the type `before`. */
export function withChunk(png, type, data, before) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const at = png.indexOf(before) - 4;
  return Buffer.concat([
    png.subarray(0, at),
    uint32s(data.length).swap32(),
    body,
    uint32s(crc32(body)).swap32(),
    png.subarray(at),
  ]);
}

function box(type, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([uint32s(8 + body.length).swap32(), Buffer.from(type), body]);
}

/** The container of a video from a phone, with no real frames. */
export function mp4(codec = 'avc1') {
  const track = box('trak', box('mdia', box('stsd', Buffer.alloc(8), box(codec))));
  return Buffer.concat([
    box('ftyp', 'isom'),
    box('moov', track, box('udta', '+35.8989+014.5146/')),
    box('mdat', 'frames'.repeat(50)),
  ]);
}

export const HEIC = box('ftyp', 'heic\0\0\0\0mif1heic');

export const WEBM = Buffer.concat([Buffer.from('1a45dfa38018538067a0', 'hex'), Buffer.alloc(32)]);
