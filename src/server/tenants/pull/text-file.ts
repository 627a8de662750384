import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** A file's text exactly as it is written, and the way back to bytes in the file's own encoding. */
export interface TextFile {
  text: string;
  lineEnd: string;
  encode: (text: string) => Buffer;
}

/** The file has been read before, so it decodes. One that does not exist yet is empty UTF-8. */
export function openText(bytes: Buffer = Buffer.alloc(0)): TextFile {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  const whole = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const marks = /^\uFEFF*/.exec(whole)?.[0] ?? '';
  return {
    text: whole.slice(marks.length),
    lineEnd: /\r*\n|\r/.exec(whole)?.[0] ?? '\n',
    encode(text) {
      const encoded = Buffer.from(marks + text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
      return encoding === 'utf-16be' ? encoded.swap16() : encoded;
    },
  };
}
