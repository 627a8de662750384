import { decodeText } from '../reading/decode-text';
import { Unreadable } from '../reading/unreadable';

const damaged = (): Unreadable =>
  new Unreadable('This is not an MP4 or WebM video, or it is cut off. Export or copy it again.');

/** An MP4 file is a tree of boxes, each of which starts with its size and its type. */
interface Box {
  type: string;
  whole: Buffer;
  body: Buffer;
}

function* boxesIn(bytes: Buffer): Generator<Box> {
  for (let rest = bytes; rest.length >= 8;) {
    const short = rest.readUInt32BE(0);
    const isLong = short === 1 && rest.length >= 16;
    const size = isLong ? Number(rest.readBigUInt64BE(8)) : short || rest.length;
    if (size < 8 || size > rest.length) throw damaged();
    yield {
      type: rest.toString('latin1', 4, 8),
      whole: rest.subarray(0, size),
      body: rest.subarray(isLong ? 16 : 8, size),
    };
    rest = rest.subarray(size);
  }
}

export function isWebm(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '1a45dfa3';
}

/** The length of the segment, which holds all but the header. A recorder that streams leaves it unknown. */
function checkWebm(bytes: Buffer): void {
  const at = bytes.indexOf('18538067', 0, 'hex') + 4;
  const digits = Math.clz32(bytes[at] ?? 0) - 23;
  if (at < 4 || digits > 8 || at + digits > bytes.length) throw damaged();
  const unknown = 2n ** BigInt(7 * digits) - 1n;
  const length = BigInt(`0x${bytes.toString('hex', at, at + digits)}`) & unknown;
  if (length !== unknown && length > bytes.length - at - digits) throw damaged();
}

/** Checks that all of the container is there. The frames are not decoded. */
export function checkVideo(bytes: Buffer): { warning?: string } {
  if (isWebm(bytes)) {
    checkWebm(bytes);
    return {};
  }
  let index: Buffer | undefined;
  for (const { type, body } of boxesIn(withoutVideoMetadata(bytes))) if (type === 'moov') index = body;
  if (!index) throw damaged();
  return /stsd.{12}(hvc1|hev1|dvh1|ap(c[hnso]|4h)|mp4v)/s.test(index.toString('latin1'))
    ? { warning: 'Many browsers cannot play HEVC, ProRes or MPEG-4 Part 2. Export the video as H.264.' }
    : {};
}

function blankMetadata(bytes: Buffer, depth = 0): void {
  for (const { type, whole, body } of boxesIn(bytes)) {
    if (type === ['moov', 'trak'][depth]) blankMetadata(body, depth + 1);
    else if (['udta', 'meta', 'uuid'].includes(type)) {
      whole.write('free', 4, 'latin1');
      body.fill(0);
    }
  }
}

/** A phone writes where it was into an MP4 file. Those boxes become padding, so that no offset in the file changes. */
export function withoutVideoMetadata(bytes: Buffer): Buffer {
  if (isWebm(bytes)) return bytes;
  const copy = Buffer.from(bytes);
  blankMetadata(copy);
  return copy;
}

export function checkCaptions(bytes: Buffer): object {
  if (!/^WEBVTT(\s|$)/.test(decodeText(bytes)))
    throw new Unreadable('Captions must start with the line "WEBVTT". Export them as WebVTT, not SRT.');
  return {};
}
