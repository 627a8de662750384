import carnival from '@themes/carnival.json';
import lacquer from '@themes/lacquer.json';
import midnight from '@themes/midnight.json';
import { recordOf } from '../schema-parts';
import type { ThemeFile } from '../tenant/schemas/theme';
import { fromOklch, toOklch } from './colour';
import { derivePalette } from './palette';
import { type Mode, NEUTRAL_TOKENS, type NeutralToken, type Palette } from './tokens';

type Choices = Required<Omit<ThemeFile, 'extends' | Mode>>;
type BaseTheme = Choices & Record<Mode, Record<NeutralToken, string>>;

export type Theme = Choices & Record<Mode, Palette>;

/** A test holds these files to the theme schema, which is what makes the cast safe. */
export const BASE_THEMES = { midnight, carnival, lacquer } as Record<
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

export function resolveTheme({ extends: name = DEFAULT_THEME, ...file }: ThemeFile = {}): Theme {
  const base = BASE_THEMES[name];
  const theme = { ...base, ...file };
  const palette = (mode: Mode): Palette =>
    derivePalette(
      theme.brand,
      theme.accent,
      recordOf(Object.keys(NEUTRAL_TOKENS) as NeutralToken[], (token) => {
        const neutral = base[mode][token];
        // Light pages keep the theme's paper colour; dark ones take on the brand's hue.
        return file[mode]?.[token] ?? (mode === 'dark' ? tint(neutral, base.brand, theme.brand) : neutral);
      }),
    );
  return { ...theme, light: palette('light'), dark: palette('dark') };
}
