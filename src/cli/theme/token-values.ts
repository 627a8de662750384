import { displayable, formatHex, interpolate, parse, toGamut } from 'culori';
import { quote } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { familyKey } from '@/shared/theme/theme-choices';
import { Unusable } from './token-scope';

/** The colour spaces that CSS has a function for. It writes the others inside `color()`. */
const COLOUR_FUNCTIONS = ['hsl', 'hwb', 'lab', 'lch', 'oklab', 'oklch'];

function cssColourOf(value: unknown): string {
  if (!isPlainObject(value)) return String(value);
  const { colorSpace, components = value.channels, r, g, b, hex, alpha = value.a ?? 1 } = value;
  const [space, channels] = r === undefined ? [String(colorSpace), components] : ['srgb', [r, g, b]];
  if (!Array.isArray(channels)) return alpha === 1 ? String(hex) : 'transparent';
  const start = COLOUR_FUNCTIONS.includes(space) ? `${space}(` : `color(${space} `;
  return `${start}${channels.join(' ')} / ${String(alpha)})`;
}

/** A see-through colour becomes what it looks like on `ground`. */
export function colourOf(value: unknown, ground?: string): string {
  // Tokens Studio writes a colour and its opacity as rgba({alias}, 0.5).
  const written = cssColourOf(value).trim().toLowerCase();
  const [, css = written, opacity = '1', percent] =
    /^rgba?\(\s*(#\w+)\s*,\s*(\d*\.?\d+)(%?)\s*\)$/.exec(written) ?? [];
  // Without its "#", a number such as 500 would be read as a colour.
  const colour = /^\d+$/.test(css) ? undefined : parse(css);
  if (!colour) throw new Unusable(`${quote(value)} is not a colour`);
  const solid = formatHex(displayable(colour) ? colour : toGamut('rgb', 'oklch')(colour));
  const alpha = ((colour.alpha ?? 1) * Number(opacity)) / (percent ? 100 : 1);
  if (alpha >= 1) return solid;
  if (!ground || !(alpha > 0)) throw new Unusable("it is see-through, and a theme's colours are opaque");
  return formatHex(interpolate([ground, solid])(alpha));
}

const PIXELS_PER_UNIT: Record<string, number> = { '': 1, px: 1, rem: 16, em: 16 };

/** A length, or Tokens Studio's arithmetic on lengths, without brackets. */
function pixelsOf(text: string): number {
  const length = (part: string): number => {
    const [, size, unit = ''] = /^(\d*\.?\d+)([a-z]*)$/.exec(part.trim()) ?? [];
    return Number(size) * (PIXELS_PER_UNIT[unit] ?? NaN);
  };
  const product = (term: string): number =>
    term
      .split(/(?=[*/])/)
      .reduce(
        (all, part) =>
          part.startsWith('/') ? all / length(part.slice(1)) : all * length(part.replace('*', '')),
        1,
      );
  return text
    .split(/(?=[+-])/)
    .reduce((sum, term) => sum + (term.startsWith('-') ? -1 : 1) * product(term.replace(/^[+-]/, '')), 0);
}

/** Designers give a pill any large radius, and the largest that a theme takes draws the same. */
export function radiusOf(value: unknown): number {
  const pixels = pixelsOf(
    isPlainObject(value) ? `${String(value.value)}${String(value.unit)}` : String(value),
  );
  if (!(pixels >= 0)) throw new Unusable(`${quote(value)} is not one length in px or rem`);
  return Math.min(40, Math.round(pixels));
}

const WEIGHT_NAMES = [
  'thin|hairline',
  'extralight|ultralight',
  'light',
  'regular|normal|book',
  'medium',
  'semibold|demibold',
  'bold',
  'extrabold|ultrabold',
  'black|heavy|extrablack|ultrablack',
];

export function weightOf(value: unknown): number {
  const name = String(value)
    .toLowerCase()
    .replace(/[\s-]|italic/g, '');
  const weight =
    Number(name) || (WEIGHT_NAMES.findIndex((names) => names.split('|').includes(name)) + 1) * 100;
  if (!(weight > 0)) throw new Unusable(`${quote(value)} is not a font weight`);
  return Math.min(900, Math.max(100, Math.round(weight)));
}

/** Each typeface that the brand can use, by `familyKey`, as theme.json names it. */
export type Typefaces = ReadonlyMap<string, string | string[]>;

export function typefaceOf(value: unknown, typefaces: Typefaces): string | string[] {
  const [family = ''] = String(value).split(',');
  const typeface = typefaces.get(familyKey(family));
  if (!typeface)
    throw new Unusable(`${quote(family)} is not built in. Put its files in assets/, and import again`);
  return typeface;
}
