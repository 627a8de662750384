import { readFileSync } from 'node:fs';
import { brotliCompressSync, deflateSync } from 'node:zlib';

const words = (...values) => Buffer.from(values.flatMap((value) => [(value >> 8) & 255, value & 255]));
const longs = (...values) => words(...values.flatMap((value) => [value >>> 16, value]));
const padded = (bytes) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3)]);
const zeros = (count) => Array(count).fill(0);

const checksumOf = (data) => padded(data).reduce((sum, byte, at) => sum + byte * 256 ** (3 - (at % 4)), 0);

/** The tables of a static TrueType font whose only letter, "A", is a triangle. */
function tablesOf({ family = 'Acme Sans', weight = 400, italic = false }) {
  const glyph = padded(
    Buffer.concat([words(1, 0, 0, 600, 700, 2, 0), Buffer.from([1, 1, 1]), words(0, 300, 300, 0, 700, -700)]),
  );
  const name = Buffer.from(family, 'utf16le').swap16();
  const style = italic ? 1 : 64;
  return Object.entries({
    'OS/2': words(1, 600, weight, 5, ...zeros(27), style, 65, 65, 800, -200, 0, 800, 200, 0, 1, 0, 0),
    cmap: words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 65, 0xffff, 0, 65, 0xffff, -64, 1, 0, 0),
    glyf: glyph,
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000, ...zeros(10), 600, 700, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 800, -200, 0, 600, 0, 0, 600, 1, ...zeros(7), 2),
    hmtx: words(600, 0, 600, 0),
    loca: words(0, 0, glyph.length / 2),
    maxp: words(1, 0, 2, 3, 1, 0, 0, 1, ...zeros(8)),
    name: Buffer.concat([words(0, 1, 18, 3, 1, 0x409, 1, name.length, 0), name]),
    post: words(3, ...zeros(15)),
  });
}

/** A header, a directory and the tables' data, which starts where the directory ends. */
function withDirectory(headerOf, tables, entrySize, entryOf) {
  let offset = headerOf(0).length + tables.length * entrySize;
  const entries = tables.map(([tag, stored, original]) => {
    const entry = Buffer.concat([Buffer.from(tag), entryOf(offset, stored, original)]);
    offset += padded(stored).length;
    return entry;
  });
  return Buffer.concat([headerOf(offset), ...entries, ...tables.map(([, stored]) => padded(stored))]);
}

export function ttf(options = {}) {
  const header = () => words(1, 0, 10, 128, 3, 32);
  return withDirectory(header, tablesOf(options), 16, (offset, data) =>
    longs(checksumOf(data), offset, data.length),
  );
}

export function woff(options = {}) {
  const tables = tablesOf(options).map(([tag, data]) => [
    tag,
    deflateSync(data).length < data.length ? deflateSync(data) : data,
    data,
  ]);
  const header = (length) => longs(0x774f4646, 0x10000, length, 10 << 16, ttf(options).length, ...zeros(6));
  return withDirectory(header, tables, 20, (offset, stored, data) =>
    longs(offset, stored.length, data.length, checksumOf(data)),
  );
}

export function woff2(options = {}) {
  const tables = tablesOf(options);
  // Each entry names its tag, and says that the table is not transformed. Every length fits in one byte.
  const entries = tables.map(([tag, data]) =>
    Buffer.from([/glyf|loca/.test(tag) ? 255 : 63, ...Buffer.from(tag), data.length]),
  );
  const data = brotliCompressSync(Buffer.concat(tables.map(([, table]) => table)));
  const body = padded(Buffer.concat([...entries, data]));
  const sizes = [48 + body.length, 10 << 16, ttf(options).length, data.length];
  return Buffer.concat([longs(0x774f4632, 0x10000, ...sizes, ...zeros(6)), body]);
}

/** It has the weights from 200 to 700. */
export const VARIABLE_FONT = readFileSync(
  'node_modules/@fontsource-variable/oswald/files/oswald-latin-wght-normal.woff2',
);
