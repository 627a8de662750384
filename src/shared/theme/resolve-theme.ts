import carnival from '@themes/carnival.json';
import folio from '@themes/folio.json';
import lacquer from '@themes/lacquer.json';
import midnight from '@themes/midnight.json';
import pitch from '@themes/pitch.json';
import { recordOf } from '../records';
import type { ThemeFile } from '../tenant/schemas/theme';
import { fromOklch, toOklch } from './colour';
import { type Colours, derivePalette, paletteOn } from './palette';
import type { RoleColour, RoleColours } from './theme-choices';
import {
  type Mode,
  MODES,
  NEUTRAL_TOKENS,
  type NeutralToken,
  type Palette,
  type Scheme,
  SCHEMES,
} from './tokens';

type Choices = Required<Omit<ThemeFile, 'extends' | 'tileRatio' | Mode | RoleColour>> &
  Record<'brand' | 'accent', string>;
type BaseTheme = Choices & RoleColours & Record<Mode, Record<NeutralToken, string> & RoleColours>;

export interface Theme extends Choices, Pick<ThemeFile, 'tileRatio'>, Record<Mode, Palette> {
  /** The palettes of the areas that have a background of their own. */
  schemes: Record<Mode, Partial<Record<Scheme, Palette>>>;
}

/** A test holds these files to the theme schema, which is what makes the cast safe. */
export const BASE_THEMES = { midnight, carnival, lacquer, pitch, folio } as Record<
  NonNullable<ThemeFile['extends']>,
  BaseTheme
>;

export const DEFAULT_THEME = 'midnight';

/** Turns a base theme's neutral as far round the colour wheel as the brand colour has turned from the theme's. */
function tint(neutral: string, from: string, to: string): string {
  const { l, c, h } = toOklch(neutral);
  const brand = toOklch(to);
  return fromOklch(l, Math.min(c, brand.c / 3), h + brand.h - toOklch(from).h);
}

/** The colours of one mode as they are asked for, before any is moved to be readable. */
export function wantedColours({ extends: name = DEFAULT_THEME, ...file }: ThemeFile, mode: Mode): Colours {
  const base = BASE_THEMES[name];
  const own = { ...file, ...file[mode] };
  const inherited = { ...base, ...base[mode] };
  // Light pages keep the theme's paper colour. Dark pages, and the theme's bars, take on the brand's hue.
  const tinted = [...(mode === 'dark' ? (Object.keys(NEUTRAL_TOKENS) as NeutralToken[]) : []), ...SCHEMES];
  for (const token of tinted) {
    const colour = inherited[token];
    if (colour) inherited[token] = tint(colour, base.brand, own.brand ?? base.brand);
  }
  // A base theme whose buttons have its accent colour gives them the brand's.
  if (base.button === base.accent) inherited.button = own.accent ?? base.accent;
  return { ...inherited, ...own };
}

function schemesOf(colours: Colours): Theme['schemes'][Mode] {
  const schemes: Theme['schemes'][Mode] = {};
  for (const scheme of SCHEMES) {
    const text = colours[`${scheme}Text`];
    const background = colours[scheme] ?? (text && colours.surface);
    if (background) schemes[scheme] = paletteOn(background, colours, text);
  }
  return schemes;
}

export function resolveTheme(file: ThemeFile = {}): Theme {
  const { extends: name = DEFAULT_THEME, ...own } = file;
  const colours = recordOf(MODES, (mode) => wantedColours(file, mode));
  return {
    ...BASE_THEMES[name],
    ...own,
    ...recordOf(MODES, (mode) => derivePalette(colours[mode])),
    schemes: recordOf(MODES, (mode) => schemesOf(colours[mode])),
  };
}
