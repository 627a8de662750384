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
    directory: { length?: number; tables: Record<string, { offset: number; length: number }> };
  };

function checkWhole(font: OpenFont, sizeBytes: number): void {
  const { length, tables } = font.directory;
  const entries = Object.values(tables);
  const end = length ?? Math.max(...entries.map((table) => table.offset + table.length));
  if (end > sizeBytes) throw new Unreadable('The font is cut short. Copy it again.');
  if (entries.reduce((sum, table) => sum + table.length, 0) > MAX_UNPACKED_BYTES)
    throw new Unreadable('The font unpacks to over 30 MB, which browsers refuse. Export a subset of it.');
  // The reader leaves out a table that it cannot decode.
  if (!NEEDED_TABLES.every((name) => font[name]) || font.characterSet.length === 0)
    throw new Unreadable(DAMAGED);
  // A font of bitmaps has no outlines to decode.
  if (!['glyf', 'CFF ', 'CFF2'].some((name) => name in tables)) return;
  for (let id = 0; id < font.numGlyphs; id++) void font.getGlyph(id).path;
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
export async function readFont(bytes: Buffer): Promise<FontFacts & { family: string }> {
  const { create } = await import('fontkit');
  try {
    const opened = create(bytes);
    const font = ('fonts' in opened ? opened.fonts[0] : opened) as OpenFont;
    checkWhole(font, bytes.length);
    return { ...factsOf(font), family: font.getName('preferredFamily') ?? font.familyName ?? '' };
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(DAMAGED);
  }
}
