import { Unreadable } from './unreadable';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be';

/** A settings file starts with a byte order mark or an ASCII character, so its first bytes give the encoding away. */
function detectEncoding([first, second, third, fourth]: Buffer): Encoding {
  if (first === 0 && second === 0) return 'utf-32be';
  if (third === 0 && fourth === 0) return 'utf-32le';
  if (first === 0 || (first === 0xfe && second === 0xff)) return 'utf-16be';
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'utf-16le';
  return 'utf-8';
}

function decode(bytes: Buffer, encoding: Encoding): string {
  if (!encoding.startsWith('utf-32')) return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  let text = '';
  for (let offset = 0; offset < bytes.length; offset += 4) {
    text += String.fromCodePoint(
      encoding === 'utf-32le' ? bytes.readUInt32LE(offset) : bytes.readUInt32BE(offset),
    );
  }
  return text;
}

/** Text in any Unicode encoding, as NFC with plain line ends. Older encodings are refused: they cannot be told apart. */
export function decodeText(bytes: Buffer): string {
  const encoding = detectEncoding(bytes);
  try {
    return decode(bytes, encoding)
      .replace(/^\uFEFF+/, '')
      .replace(/\r+\n|\r/g, '\n')
      .normalize('NFC');
  } catch {
    const lines = encoding === 'utf-8' ? bytes.toString().split('\n') : [];
    const line = lines.findIndex((text) => text.includes('\uFFFD')) + 1;
    throw new Unreadable(
      `This is not valid ${encoding.toUpperCase()} text. Save the file as UTF-8.`,
      line || 1,
    );
  }
}
