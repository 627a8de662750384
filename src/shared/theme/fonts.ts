import type { FontChoice } from '../tenant/schemas/theme';
import { FONT_FAMILIES, isFontId } from './theme-choices';

/** What a font file says of itself. */
export interface FontFacts {
  /** The lightest and the boldest that it can draw. They differ only in a variable font. */
  weights: [number, number];
  italic: boolean;
}

/** By the font's address. */
export type BrandFonts = Record<string, FontFacts>;

export interface FontFace extends FontFacts {
  url: string;
}

const REGULAR: FontFacts = { weights: [400, 400], italic: false };

/** The brand's own files for a typeface. What theme.json says of a file comes before what the file says. */
export function facesOf(choice: FontChoice | undefined, fonts: BrandFonts = {}): FontFace[] {
  const files = typeof choice === 'string' ? [{ file: choice }] : (choice ?? []);
  return files
    .filter(({ file }) => !isFontId(file))
    .map(({ file, weight, style }: Exclude<FontChoice, string>[number]) => {
      const { weights, italic } = fonts[file] ?? REGULAR;
      return {
        url: file,
        weights: weight ? [weight, weight] : weights,
        italic: style ? style === 'italic' : italic,
      };
    });
}

/** Each face claims only the weights that it has. A browser thickens a regular face for bold text only if none claims bold. */
export function fontCss(
  role: 'body' | 'display',
  choice: FontChoice,
  fonts: BrandFonts | undefined,
  fallback: string,
): string {
  const family = isFontId(choice) ? FONT_FAMILIES[choice] : `Brand ${role}`;
  const faces = facesOf(choice, fonts).map(
    ({ url, weights, italic }) =>
      `@font-face{font-family:'${family}';src:url("${url}");font-weight:${[...new Set(weights)].join(' ')};font-style:${italic ? 'italic' : 'normal'};font-display:swap}`,
  );
  return `${faces.join('')}:root{--font-${role}:'${family}',${fallback}}`;
}
