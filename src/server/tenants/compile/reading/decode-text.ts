import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Unreadable } from './unreadable';

/** UTF-32, and UTF-16 without a byte order mark, may decode without an error, but with a NUL beside each character. */
const INTERLEAVED_NULS = /\0.?\0/s;

function notText(line: number): Unreadable {
  return new Unreadable('This is not valid UTF-8 text. Save the file as UTF-8.', line);
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const readable = bytes
      .toString()
      .split(/[\0\uFFFD]/, 1)
      .join();
    throw notText(readable.split('\n').length);
  }
}

/** UTF-8, or UTF-16 with a byte order mark, as NFC with plain line ends. Other encodings cannot be told apart. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes);
  if (INTERLEAVED_NULS.test(text)) throw notText(1);
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n|\r/g, '\n')
    .normalize('NFC');
}
