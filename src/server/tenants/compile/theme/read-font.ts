import type { Font } from 'fontkit';
import type { FontFacts } from '@/shared/theme/fonts';
import { Unreadable } from '../reading/unreadable';

/** Browsers refuse a font that unpacks to more. */
const MAX_UNPACKED_BYTES = 30 * 2 ** 20;

/** The tables that browsers insist on, and that the font reader can decode. */
const NEEDED_TABLES = ['head', 'hhea', 'maxp', 'cmap', 'name', 'OS/2', 'post'];

const DAMAGED = 'This is not a font, or it is damaged. Export it again as WOFF2.';

/** What the font reader has, and its types leave out. */
type OpenFont = Font &
  Record<string, unknown> & {
    directory: {
      length?: number;
      tables: Record<string, { offset: number; length: number; checkSum?: number }>;
    };
  };

function checkWhole(font: OpenFont, sizeBytes: number): void {
  const { length, tables } = font.directory;
  const entries = Object.values(tables);
  const end = length ?? Math.max(...entries.map((table) => table.offset + table.length));
  if (end > sizeBytes) throw new Unreadable('The font is cut short. Copy it again.');
  if (length && length < sizeBytes)
    throw new Unreadable('The font has bytes after its end. Copy it again, as a binary file.');
  if (entries.reduce((sum, table) => sum + table.length, 0) > MAX_UNPACKED_BYTES)
    throw new Unreadable('The font unpacks to over 30 MB, which browsers refuse. Export a subset of it.');
  // The reader leaves out a table that it cannot decode.
  if (!NEEDED_TABLES.every((name) => font[name]) || font.characterSet.length === 0)
    throw new Unreadable(DAMAGED);
  // A font of bitmaps has no outlines to decode.
  if (!['glyf', 'CFF ', 'CFF2'].some((name) => name in tables)) return;
  for (let id = 0; id < font.numGlyphs; id++) void font.getGlyph(id).path;
}

/** Only a TTF or OTF has no compression that damage would break. Browsers ignore its checksums, and some tools write wrong ones. */
function checksumWarning({ type, directory }: OpenFont, bytes: Buffer): string | undefined {
  if (type !== 'TTF') return undefined;
  const [tag] =
    Object.entries(directory.tables).find(([name, { offset, length, checkSum }]) => {
      const table = Buffer.concat([bytes.subarray(offset, offset + length), Buffer.alloc(3)]);
      let sum = 0;
      for (let at = 0; at < length; at += 4) sum = (sum + table.readUInt32BE(at)) >>> 0;
      // The sum of "head" leaves out a field that is written later.
      return name !== 'head' && sum !== checkSum;
    }) ?? [];
  return (
    tag && `The font's "${tag}" table fails its checksum, so it may be damaged. Export it again as WOFF2.`
  );
}

function factsOf({ variationAxes: { wght }, 'OS/2': { usWeightClass, fsSelection } }: Font): FontFacts {
  // Some old fonts count their weight from 1 to 9.
  const weight = Math.min(1000, (usWeightClass < 10 ? usWeightClass * 100 : usWeightClass) || 400);
  return {
    weights: wght
      ? [Math.max(1, Math.round(wght.min)), Math.min(1000, Math.round(wght.max))]
      : [weight, weight],
    italic: fsSelection.italic,
  };
}

/** Decodes a font, whatever its extension says that it is. Throws `Unreadable` for one that a browser would not show. */
export async function readFont(
  bytes: Buffer,
): Promise<{ font: FontFacts; family: string; warning?: string }> {
  const { create } = await import('fontkit');
  try {
    const opened = create(bytes);
    const font = ('fonts' in opened ? opened.fonts[0] : opened) as OpenFont;
    checkWhole(font, bytes.length);
    return {
      font: factsOf(font),
      warning: checksumWarning(font, bytes),
      family: font.getName('preferredFamily') ?? font.familyName ?? '',
    };
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(DAMAGED);
  }
}
